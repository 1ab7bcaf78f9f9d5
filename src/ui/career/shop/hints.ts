import { DAY_MINUTES } from '../../../sim/career/content/settings.ts';
import { type Career, HINTS, type Hint } from '../../../sim/career/core/career.ts';
import { capacityOf } from '../../../sim/career/core/shelf.ts';
import { inBoxes, onShelf } from '../../../sim/career/core/stock.ts';
import { isQueuing } from '../../../sim/career/core/today.ts';

const IS_TIMELY: Readonly<Record<Hint, (career: Career) => boolean>> = {
  order: () => true,
  serve: ({ today }) => today.customers.some(isQueuing),
  fill: ({ shelves }) => shelves.some((shelf) => inBoxes(shelf) && onShelf(shelf) < capacityOf(shelf) / 2),
  close: ({ today }) => today.minute >= DAY_MINUTES,
};

/** Day 1 teaches itself: each hint shows when it is of use, until it has been followed. */
export function hintsFor(career: Career): Hint[] {
  if (career.day > 1) return [];
  return HINTS.filter((hint) => !career.hintsFollowed.includes(hint) && IS_TIMELY[hint](career));
}
