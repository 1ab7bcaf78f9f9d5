import { type Career, HINTS, type Hint } from '../../../sim/career/career.ts';
import { DAY_MINUTES } from '../../../sim/career/settings.ts';
import { capacityOf } from '../../../sim/career/shop/shelf.ts';
import { isQueuing } from '../../../sim/career/shop/today.ts';

const IS_TIMELY: Readonly<Record<Hint, (career: Career) => boolean>> = {
  order: () => true,
  serve: ({ today }) => today.customers.some(isQueuing),
  fill: ({ shelves }) => shelves.some((shelf) => shelf.boxed && shelf.items < capacityOf(shelf) / 2),
  close: ({ today }) => today.minute >= DAY_MINUTES,
};

/** Day 1 teaches itself: each hint shows when it is of use, until it has been followed. */
export function hintsFor(career: Career): Hint[] {
  if (career.day > 1) return [];
  return HINTS.filter((hint) => !career.hintsFollowed.includes(hint) && IS_TIMELY[hint](career));
}
