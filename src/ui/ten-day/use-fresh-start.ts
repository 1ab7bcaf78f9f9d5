import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isOver, type Run } from '../../sim/ten-day/run.ts';

/** A new run starts at the top of the page. The element given this ref takes the focus from the restart button. */
export function useFreshStart<Heir extends HTMLElement>(run: Run): RefObject<Heir | null> {
  const heir = useRef<Heir>(null);
  const wasOver = useRef(false);
  const over = isOver(run);
  useLayoutEffect(() => {
    if (wasOver.current && !over) {
      heir.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    wasOver.current = over;
  }, [over]);
  return heir;
}
