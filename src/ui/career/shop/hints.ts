import { ADVICE } from '../../../sim/career/content/book-settings.ts';
import { DAY_MINUTES } from '../../../sim/career/content/settings.ts';
import type { Career, Hint } from '../../../sim/career/core/career.ts';
import { capacityOf } from '../../../sim/career/core/shelf.ts';
import { inBoxes, onShelf } from '../../../sim/career/core/stock.ts';
import { isQueuing } from '../../../sim/career/core/today.ts';
import { keysOf } from '../../../sim/table.ts';

/** Tapping the queue is a chore once it has been learnt. */
const SERVED_BY_HAND = 3;

const READER_FIRST_MINUTES = 45;

/** The most pressing first. The day begins with a reader. The hint to order is timely from then on, so it gives way to the others. */
const IS_TIMELY = {
  // Whoever lets the first reader wait still has the rest to learn.
  advise: ({ today }) => today.askers.length > 0 && (today.minute < READER_FIRST_MINUTES || !today.customers.length),
  serve: ({ today }) => today.customers.some(isQueuing),
  fill: ({ shelves }) => shelves.some((shelf) => inBoxes(shelf) && onShelf(shelf) < capacityOf(shelf) / 2),
  close: ({ today }) => today.minute >= DAY_MINUTES,
  till: ({ today }) => today.tally.served >= SERVED_BY_HAND,
  order: ({ today }) => today.minute > ADVICE.firstArrival,
} satisfies { readonly [Each in Hint]?: (career: Career) => boolean };

/** Day 1 teaches itself: each hint shows when it is of use, until it has been followed. */
export function hintsFor(career: Career): (keyof typeof IS_TIMELY)[] {
  if (career.day > 1) return [];
  return keysOf(IS_TIMELY).filter((hint) => !career.hintsFollowed.includes(hint) && IS_TIMELY[hint](career));
}
