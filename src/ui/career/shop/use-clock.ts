import { computed, type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { runClock } from '../../../engine/clock.ts';
import { HOUR, SETTINGS } from '../../../sim/career/content/settings.ts';
import type { Play } from '../play.ts';
import { watchForLull } from './lull.ts';

export interface Clock {
  /** Whether the player wants it to run. It starts paused, and an interruption or the end of the day's trade pauses it again. */
  readonly started: Signal<boolean>;
  /** Real time for one game minute; 0 while it stands still. */
  readonly minuteMs: number;
}

/** Keeps the screen on until the returned function is called. Some phones can't, and one that is saving power won't. */
function keepAwake(): () => void {
  const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  return () => void lock?.then((held) => held?.release());
}

/** Runs the shop's clock for as long as the calling component is on screen. */
export function useClock({ game, question, listeningTo }: Play): Clock {
  const started = useSignal(false);
  // Computed, so that the caller isn't drawn again at every tick.
  const speed = useMemo(() => computed(() => game.state.value.speed), [game]).value;
  const running = started.value && !question.value && !listeningTo.value;
  const minuteMs = running ? (SETTINGS.realSecondsPerHour * 1000) / HOUR / speed : 0;

  useLayoutEffect(() => {
    if (!minuteMs) return undefined;
    function pause(): void {
      started.value = false;
    }
    const stop = runClock(game, (minutes) => ({ type: 'tick', minutes }) as const, minuteMs, pause);
    const isOver = watchForLull();
    const stopWatching = game.state.subscribe(({ career }) => isOver(career.today) && pause());
    document.addEventListener('visibilitychange', pause);
    return () => {
      stopWatching();
      document.removeEventListener('visibilitychange', pause);
      stop();
    };
  }, [minuteMs]);

  // A hidden page loses the lock, but it also pauses the clock, so starting again asks anew.
  useLayoutEffect(() => (running ? keepAwake() : undefined), [running]);

  return { started, minuteMs };
}
