import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { whyNot } from '../../../sim/career/actions.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { describeLack } from '../names.ts';
import type { Play } from '../play.ts';

/** Figures that race with a fast clock can't be read, and are dear to work out. */
const GLANCE_MS = 500;
/** A clock whose minutes are shorter than this is fast. */
const FAST_MS = 200;

/** Whether figures that show `shown` should move on. Whatever is not a tick shows at once. */
export function isWorthAGlance(shown: Career, before: Career, now: Career, minuteMs: number): boolean {
  const isTick = minuteMs > 0 && minuteMs < FAST_MS && now.today.minute > before.today.minute;
  return !isTick || Math.round((now.today.minute - shown.today.minute) * minuteMs) >= GLANCE_MS;
}

/** The same play, whose `career` follows a fast clock only twice a second. Actions meet the true one. */
export function useGlance(play: Play, minuteMs: number): Play {
  const shown = useSignal(play.game.state.peek().career);

  useLayoutEffect(() => {
    let before = play.game.state.peek().career;
    return play.game.state.subscribe(({ career }) => {
      if (isWorthAGlance(shown.peek(), before, career, minuteMs)) shown.value = career;
      before = career;
    });
  }, [minuteMs]);

  return useMemo(
    () =>
      Object.create(play, {
        career: { get: () => shown.value },
        whyNot: {
          value: ((action) => {
            const lack = whyNot(shown.value, action);
            return lack && describeLack(lack);
          }) satisfies Play['whyNot'],
        },
      }),
    [play],
  );
}
