import './own.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LONGEST_NAME } from '../../../sim/career/content/own.ts';
import type { Own } from '../../../sim/career/core/own.ts';
import { ownText } from '../../../text/bundles/career/common.ts';
import { Live } from '../../parts/live.tsx';
import { usePlay } from '../play.ts';

/** A name is saved as it is typed. One that is refused stays in the field, and the earlier name stands. */
export function NameField({ what, help = '' }: { what: keyof Own['names']; help?: string }): VNode {
  const text = ownText.value;
  const play = usePlay();
  const kept = play.career.own.names[what] ?? '';
  const draft = useSignal<{ typed: string; earlier: string } | undefined>(undefined);
  const naming = (name: string) => ({ type: 'name', what, name }) as const;
  const shown = draft.value?.typed ?? kept;
  const refusal = play.whyNot(naming(shown));
  const id = `name-${what}`;

  function type(typed: string): void {
    const earlier = draft.value?.earlier ?? kept;
    draft.value = { typed, earlier };
    // Or its first 24 characters would stay, saved on the way to the 25th.
    play.act(naming(play.whyNot(naming(typed)) ? earlier : typed));
  }

  return (
    <div class="name-field">
      <label for={id}>{text.names[what]}</label>
      <input
        id={id}
        dir="auto"
        autocomplete="off"
        value={shown}
        aria-invalid={!!refusal}
        aria-describedby={`${id}-help`}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => {
          if (!refusal) draft.value = undefined;
        }}
      />
      <p id={`${id}-help`} class={refusal ? 'error' : 'help'} aria-live="polite">
        <Live>{refusal ? `${refusal} ${text.limit(LONGEST_NAME)}` : help}</Live>
      </p>
    </div>
  );
}

/** For the opening, which goes on whether or not it is filled in. */
export function OfferOfName(): VNode {
  return <NameField what="shop" help={ownText.value.later} />;
}
