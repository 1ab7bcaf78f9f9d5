import './button.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Repeats } from './tap-guard.ts';

interface Props {
  look?: 'accent' | 'dark' | 'green' | 'ghost';
  /** Disables the button, and names the element that says why. */
  whyNot?: string | undefined;
  /** For a button that is meant to be drummed on. Any other takes a double tap as one. */
  repeats?: Repeats | undefined;
  onClick(): unknown;
  children: ComponentChildren;
}

/**
 * A disabled button stays focusable, so that its reason can be heard, and its taps still reach the
 * rules: they may find it enabled by an earlier tap that is still being saved.
 */
export function Button({ look = 'ghost', whyNot, repeats, onClick, children }: Props): VNode {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-disabled={!!whyNot}
      aria-describedby={whyNot}
      data-repeats={repeats}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
