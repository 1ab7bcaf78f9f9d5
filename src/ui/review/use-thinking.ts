import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Thinking } from '../../sim/ten-day/coach/thinking.ts';

/** Under a frame, so that a tap never waits long for the coach. */
const SLICE_MS = 12;

/** Thinks in slices, and gives the answer once there is one. It starts afresh when `subject` changes. */
export function useThinking<T>(subject: string | number, begin: () => Thinking<T>): T | undefined {
  const answer = useMemo(() => signal<T | undefined>(undefined), [subject]);

  useEffect(() => {
    const thinking = begin();
    let timer = setTimeout(function slice(): void {
      const until = performance.now() + SLICE_MS;
      let step = thinking.next();
      while (!step.done && performance.now() < until) step = thinking.next();
      if (step.done) answer.value = step.value;
      else timer = setTimeout(slice);
    });
    return () => clearTimeout(timer);
  }, [answer]);

  return answer.value;
}
