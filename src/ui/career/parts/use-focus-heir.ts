import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusInPlace } from '../../parts/focus-in-place.ts';

/** Passes the focus to what is nearest: a marked button, or else the card itself, where a repeated Enter buys nothing. */
function passOn(lineage: readonly HTMLElement[]): void {
  for (const ancestor of lineage.filter(({ isConnected }) => isConnected)) {
    const marked = ancestor.querySelector<HTMLElement>('[data-focus-heir] button');
    if (!marked && !ancestor.matches('.item, .card, main')) continue;
    if (!marked) ancestor.tabIndex = -1;
    focusInPlace(marked ?? ancestor);
    return;
  }
}

/** Many buttons vanish once they have done their work. Within this element, the focus doesn't vanish with them. */
export function useFocusHeir(): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = root.current as HTMLDivElement;
    let lineage: HTMLElement[] = [];
    element.addEventListener('focusin', (event) => {
      lineage = event.composedPath().filter((target) => target instanceof HTMLElement);
    });
    const observer = new MutationObserver(() => {
      if (lineage[0]?.isConnected === false && document.activeElement === document.body) passOn(lineage);
    });
    observer.observe(element, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return root;
}
