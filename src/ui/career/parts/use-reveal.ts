import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const ONE_COLUMN = '(max-width: 55.99em)';

/** On a phone, what a tap opens may lie below the screen. This scrolls to it whenever `cause` becomes something new. */
export function useReveal(cause: unknown, block: ScrollLogicalPosition = 'nearest'): RefObject<HTMLDivElement | null> {
  const target = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth';
    if (cause && matchMedia(ONE_COLUMN).matches) target.current?.scrollIntoView({ block, behavior });
  }, [cause]);
  return target;
}
