import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isOver, type Run } from '../../sim/ten-day/run.ts';
import { focusInPlace } from '../parts/focus-in-place.ts';

/** A new run starts at the top of the page. The element given this ref takes the focus from the restart button. */
export function useFreshStart<Heir extends HTMLElement>(run: Run): RefObject<Heir | null> {
  const heir = useRef<Heir>(null);
  const wasOver = useRef(false);
  const over = isOver(run);
  useLayoutEffect(() => {
    if (wasOver.current && !over) {
      focusInPlace(heir.current);
      scrollTo(0, 0);
    }
    wasOver.current = over;
  }, [over]);
  return heir;
}
