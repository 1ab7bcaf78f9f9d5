import './place.css';
import type { ComponentChildren, VNode } from 'preact';
import { Portrait } from '../../../art/people/figure.tsx';
import type { Looks } from '../../../art/people/looks.ts';
import { HOME } from '../../../sim/career/content/home-settings.ts';
import { patienceFromMood } from '../../../sim/career/core/home.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { Live } from '../../parts/live.tsx';
import { addressOf } from '../addresses.ts';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';
import { FocusedHeading } from './focused-heading.tsx';
import { Meter } from './item.tsx';

/** With less energy than this, most things are refused, so the owner's card says how to get more. */
const TIRED = 15;

function Owner(): VNode {
  const text = homeText.value;
  const { career } = usePlay();
  const { energy, mood } = career.home;
  return (
    <section class="card owner" aria-label={text.owner}>
      <Portrait looks={ownerLooks(career)} mood={mood > HOME.mood.calm ? 'glad' : 'content'} size={44} />
      <div>
        <div class="owner-meters">
          <p>
            <Live>{text.energy(energy)}</Live>
            <Meter label={text.energy(energy)} value={energy} max={HOME.energy.max} />
          </p>
          <p class="mood">
            <Live>{text.mood(mood)}</Live>
            <Meter label={text.mood(mood)} value={mood} max={HOME.mood.max} />
          </p>
        </div>
        <p class="help">
          <Live>{energy < TIRED ? text.tired : text.patience(patienceFromMood(career))}</Live>
        </p>
      </div>
    </section>
  );
}

interface Props {
  title: string;
  /** The way out, as a path under `#/karier`. */
  back?: { readonly label: string; readonly to: readonly string[] };
  /** Between the title and the picture. */
  above?: ComponentChildren;
  picture: ComponentChildren;
  /** A class, for a place whose picture needs a layout of its own. */
  look?: 'tall' | 'mine';
  children: ComponentChildren;
}

/** The frame of every place at home and in town: its picture, the owner, and what can be done there. */
export function Place({ title, back, above, picture, look, children }: Props): VNode {
  return (
    <div class={`spread place ${look ?? ''}`}>
      <div class="stack">
        <div class={back ? 'place-head' : 'unseen'}>
          <FocusedHeading>{title}</FocusedHeading>
          {back && <a href={addressOf(...back.to)}>{back.label}</a>}
        </div>
        {above}
        <div class="picture">{picture}</div>
      </div>
      <div class="stack">
        {children}
        <Owner />
      </div>
    </div>
  );
}

/** Someone's words, beside their face. */
export function Speech({ looks, name, children }: { looks: Looks; name: string; children: string }): VNode {
  return (
    <div class="card speech" aria-live="polite">
      <Portrait looks={looks} size={64} />
      <p>
        <strong>{name}</strong> <Live>{children}</Live>
      </p>
    </div>
  );
}

export function Tale({ children }: { children: string }): VNode {
  return (
    <p class="tale" aria-live="polite">
      <Live>{children}</Live>
    </p>
  );
}
