import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { AskId } from '../../../sim/career/content/asks.ts';
import type { Stop } from '../../../sim/career/day/hurry.ts';
import type { Play } from '../play.ts';
import { useClock } from './use-clock.ts';
import { useHurry } from './use-hurry.ts';

/** How the shop's hours go by: on the clock, or in a hurry from one stop to the next. */
export interface Hours {
  readonly started: Signal<boolean>;
  readonly isHurrying: boolean;
  /** Real time for one game minute; 0 while it stands still. */
  readonly minuteMs: number;
  /** Why the last hurry ended, until the day moves on. */
  readonly stop: Signal<Stop | undefined>;
  setRunning(runs: boolean): void;
  hurry(): Promise<void>;
  stopListening(wasAnswered: boolean): void;
}

export function useHours(play: Play): Hours {
  const clock = useClock(play);
  const { minuteMs, run, cutShort } = useHurry(play);
  const stop = useSignal<Stop | undefined>(undefined);
  const heard = useMemo(() => new Set<AskId>(), []);

  function setRunning(runs: boolean): void {
    cutShort();
    stop.value = undefined;
    clock.started.value = runs;
    play.hasRun.value ||= runs;
  }

  async function hurry(): Promise<void> {
    if (minuteMs.peek()) return;
    setRunning(false);
    // Someone who came while the clock ran has needed the owner all along.
    const ask = play.game.state.peek().career.today.askers.find((one) => !heard.has(one));
    const reached: Stop | undefined = ask ? { why: 'reader', ask } : await run();
    stop.value = reached;
    if (reached?.why === 'reader') play.listeningTo.value = reached.ask;
    if (reached?.why === 'closingTime') await play.attempt({ type: 'close' });
  }

  function stopListening(wasAnswered: boolean): void {
    const ask = play.listeningTo.peek();
    const reached = stop.peek();
    play.listeningTo.value = undefined;
    if (ask) heard.add(ask);
    // Once the reader whom it stopped for is seen to, the hurry goes on. Putting them off hands the shop back.
    if (wasAnswered && reached?.why === 'reader' && reached.ask === ask) hurry();
  }

  // Only a request that is on screen may hold the clock.
  useLayoutEffect(() => () => stopListening(false), []);
  return {
    started: clock.started,
    isHurrying: minuteMs.value > 0,
    minuteMs: minuteMs.value || clock.minuteMs,
    stop,
    setRunning,
    hurry,
    stopListening,
  };
}
