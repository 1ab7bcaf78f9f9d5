import { type DateNumber, openingOf } from '../../sim/ten-day/challenge/opening.ts';
import { parOf } from '../../sim/ten-day/challenge/stars.ts';
import { useThinking } from '../review/use-thinking.ts';

/** Each takes the coach a whole run, and the history asks for ten at a time. */
const known = new Map<DateNumber, number>();

/** The coach's true profit on a date. None while it is still playing. */
export function usePar(date: DateNumber): number | undefined {
  const thought = useThinking(date, function* () {
    const par = known.get(date) ?? (yield* parOf(openingOf(date)));
    known.set(date, par);
    return par;
  });
  return thought ?? known.get(date);
}
