import './button.css';
import type { ComponentChildren, VNode } from 'preact';

interface Props {
  look?: 'accent' | 'dark' | 'green' | 'ghost';
  /** Disables the button, and names the element that says why. */
  whyNot?: string | undefined;
  onClick(): unknown;
  children: ComponentChildren;
}

/**
 * A disabled button stays focusable, so that its reason can be heard, and its taps still reach the
 * rules: they may find it enabled by an earlier tap that is still being saved.
 */
export function Button({ look = 'ghost', whyNot, onClick, children }: Props): VNode {
  return (
    <button type="button" class={`button ${look}`} aria-disabled={!!whyNot} aria-describedby={whyNot} onClick={onClick}>
      {children}
    </button>
  );
}
