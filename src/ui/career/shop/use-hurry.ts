import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { perform } from '../../../sim/career/actions.ts';
import { type Stop, stopIn } from '../../../sim/career/day/hurry.ts';
import type { Play } from '../play.ts';

const MINUTE_MS = 10;
/** With the last write, well within three seconds. */
const LONGEST_MS = 2000;
const BEAT_MS = 120;

export interface Hurry {
  /** Real time for one game minute; 0 while it isn't hurrying. */
  readonly minuteMs: ReadonlySignal<number>;
  /** Gives why it stopped, or nothing if it was cut short. */
  run(): Promise<Stop | undefined>;
  cutShort(): void;
}

/** "Percepat": shows the minutes up to the next stop going by. A slow phone shows fewer of them, and takes no longer. */
export function useHurry({ game, question, listeningTo }: Play): Hurry {
  const minuteMs = useSignal(0);
  const isWanted = useRef(false);

  function cutShort(): void {
    isWanted.current = false;
  }

  async function playOut(from: number): Promise<Stop | undefined> {
    const [began, overtaken] = [performance.now(), game.timesOvertaken()];
    const isSeen = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    while (isWanted.current && !document.hidden && !question.peek() && !listeningTo.peek()) {
      if (game.timesOvertaken() > overtaken) break;
      const due = from + (performance.now() - began + BEAT_MS) / minuteMs.peek();
      const minutes = Math.max(1, Math.ceil(due) - game.state.peek().career.today.minute);
      const beat = new Promise((resolve) => setTimeout(resolve, BEAT_MS));
      const outcome = await game.act(isSeen ? { type: 'hurry', minutes } : { type: 'hurry' }, { saveLater: true });
      const stop = outcome.ok ? stopIn(outcome.happened) : undefined;
      if (stop || !outcome.ok) return stop;
      await beat;
    }
    return undefined;
  }

  async function run(): Promise<Stop | undefined> {
    const { career } = game.state.peek();
    const trial = minuteMs.peek() ? undefined : perform(career, { type: 'hurry' });
    if (!trial?.ok) return undefined;
    isWanted.current = true;
    minuteMs.value = Math.min(MINUTE_MS, LONGEST_MS / (trial.state.today.minute - career.today.minute));
    const stop = await playOut(career.today.minute);
    await game.sync();
    minuteMs.value = 0;
    return isWanted.current ? stop : undefined;
  }

  useLayoutEffect(() => cutShort, []);
  return { minuteMs, run, cutShort };
}
