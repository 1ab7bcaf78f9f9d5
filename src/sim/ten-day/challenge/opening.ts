import { branch, roll } from '../../luck.ts';
import type { Range } from '../../range.ts';
import { perBook } from '../books.ts';
import { newRun, type Run } from '../run.ts';

/** A day of the calendar in Jakarta, counted from 1 January 1970. */
export type DateNumber = number;

// Shared links and saved results depend on every number here: a change needs a new save format and link.
const SERIES = 0x5e4a;
const CASH = { min: 400, max: 1200, step: 50 };
const REPUTATION = { min: 20, max: 90, step: 5 };
const COPIES = { min: 0, max: 4, step: 1 };

function draw({ min, max, step }: Range & { step: number }, luck: number): number {
  return min + step * Math.floor(luck * ((max - min) / step + 1));
}

/** The first morning of a date's challenge, the same for everyone. */
export function openingOf(date: DateNumber): Run {
  const seed = branch(SERIES, date);
  // The days take branches 1 to 10, so the opening tells nothing of them.
  const eve = branch(seed, 0);
  return {
    ...newRun(seed),
    cash: draw(CASH, roll(eve, 0)),
    reputation: draw(REPUTATION, roll(eve, 1)),
    stock: perBook((_, index) => draw(COPIES, roll(eve, index + 2))),
  };
}
