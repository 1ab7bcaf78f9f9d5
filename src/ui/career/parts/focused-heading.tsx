import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusInPlace } from '../../parts/focus-in-place.ts';

/** The heading of a screen that replaces the button that was just pressed, and so takes its focus. */
export function FocusedHeading({ children }: { children: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focusInPlace(heading.current);
  }, [children]);
  return (
    <h2 key={children} ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}
