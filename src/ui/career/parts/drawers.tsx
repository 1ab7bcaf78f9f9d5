import './drawers.css';
import type { ComponentChildren, VNode } from 'preact';
import { homeText } from '../../../text/bundles/career/home.ts';
import { Live } from '../../parts/live.tsx';
import { useReveal } from './use-reveal.ts';

interface Props {
  name: string;
  picture: ComponentChildren;
  isOpen: boolean;
  /** It is scrolled to whenever this becomes something new. */
  reveal?: unknown;
  onToggle(): void;
  children: ComponentChildren;
}

/** One line in the list of what a place holds, which opens where it stands. The list has the class `drawers`. */
export function Drawer({ name, picture, isOpen, reveal, onToggle, children }: Props): VNode {
  return (
    <div class="drawer" ref={useReveal(isOpen && reveal, 'start')}>
      <h2>
        <button type="button" aria-expanded={isOpen} onClick={onToggle}>
          <span aria-hidden="true">{picture}</span>
          {name}
        </button>
      </h2>
      {isOpen && <section aria-label={name}>{children}</section>}
    </div>
  );
}

/** Rules and percentages, for whoever asks. */
export function SmallPrint({ lines }: { lines: readonly string[] }): VNode {
  return (
    <details class="small-print">
      <summary>{homeText.value.smallPrint}</summary>
      {lines.map((line, index) => (
        <p key={index} class="help">
          <Live>{line}</Live>
        </p>
      ))}
    </details>
  );
}
