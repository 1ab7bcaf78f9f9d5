import { clamp, nearestWhole } from '../range.ts';
import { BOOKS, type BookId, countBooks } from './books.ts';
import { isOver, type Run } from './run.ts';
import { luckOfDay, sellForADay } from './sales.ts';
import { MARKUP, QUANTITY, REPUTATION } from './settings.ts';

export type Move =
  | { readonly type: 'buy'; readonly book: BookId; readonly quantity: number }
  | { readonly type: 'open'; readonly markup: number }
  | { readonly type: 'skip' };

export type MoveRefusal = 'over' | 'noStock';

/** Asked by the rules before a move, and by its button to say why it is disabled. */
export function whyNot(run: Run, move: Move['type']): MoveRefusal | undefined {
  if (isOver(run)) return 'over';
  return move === 'open' && countBooks(run.stock) === 0 ? 'noStock' : undefined;
}

function buy(run: Run, book: BookId, quantity: number): Run {
  const cost = BOOKS[book].cost * quantity;
  const purchase = { day: run.day, book, quantity };
  if (cost > run.cash) return { ...run, log: [...run.log, { kind: 'short', ...purchase }] };
  return {
    ...run,
    cash: run.cash - cost,
    stock: { ...run.stock, [book]: run.stock[book] + quantity },
    log: [...run.log, { kind: 'bought', ...purchase }],
  };
}

function open(run: Run, markup: number): Run {
  const luck = luckOfDay(run.seed, run.day);
  const { shop, sold, revenue } = sellForADay(run, markup, luck);
  return {
    ...run,
    ...shop,
    day: run.day + 1,
    booksSold: run.booksSold + countBooks(sold),
    log: [...run.log, { kind: 'opened', day: run.day, event: luck.event, markup, sold, revenue }],
  };
}

function skip(run: Run): Run {
  return {
    ...run,
    day: run.day + 1,
    reputation: clamp(run.reputation + REPUTATION.skippedDay, REPUTATION),
    log: [...run.log, { kind: 'skipped', day: run.day }],
  };
}

export function play(run: Run, move: Move): Run {
  switch (move.type) {
    case 'buy':
      return buy(run, move.book, nearestWhole(move.quantity, QUANTITY));
    case 'open':
      return open(run, nearestWhole(move.markup, MARKUP));
    case 'skip':
      return skip(run);
  }
}
