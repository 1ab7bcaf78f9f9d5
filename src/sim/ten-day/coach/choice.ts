import { BOOK_IDS, BOOKS, type PerBook, perBook } from '../books.ts';
import { play } from '../moves.ts';
import type { Run } from '../run.ts';
import { QUANTITY } from '../settings.ts';

/** All that the coach is told of a morning. It has no seed, so the luck to come is out of reach. */
export type Position = Pick<Run, 'day' | 'cash' | 'reputation' | 'stock'>;

/** A whole day's decisions. */
export interface Choice {
  readonly order: PerBook;
  /** None where the shop stays closed. */
  readonly markup: number | undefined;
}

export const NO_BOOKS: PerBook = perBook(() => 0);

export function costOf(order: PerBook): number {
  return order.novel * BOOKS.novel.cost + order.business * BOOKS.business.cost + order.kids * BOOKS.kids.cost;
}

/** The choice of each day that has been played. */
export function choicesOf({ log }: Run): Choice[] {
  const choices: Choice[] = [];
  let order = NO_BOOKS;
  for (const entry of log) {
    if (entry.kind === 'bought') order = { ...order, [entry.book]: order[entry.book] + entry.quantity };
    if (entry.kind === 'opened' || entry.kind === 'skipped') {
      choices.push({ order, markup: entry.kind === 'opened' ? entry.markup : undefined });
      order = NO_BOOKS;
    }
  }
  return choices;
}

export function playDay(morning: Run, { order, markup }: Choice): Run {
  let run = morning;
  for (const book of BOOK_IDS) {
    for (let left = order[book]; left > 0; left -= QUANTITY.max) {
      run = play(run, { type: 'buy', book, quantity: Math.min(left, QUANTITY.max) });
    }
  }
  return play(run, markup === undefined ? { type: 'skip' } : { type: 'open', markup });
}

/** What the till has gained. Unlike "Laba bersih", it counts what the books cost. */
export function trueProfit(opening: Run, run: Run): number {
  return run.cash - opening.cash;
}
