// Every sale is counted here, wherever it is made: at the till, by advice, by order, or in a village.

import type { ShelfId } from '../content/goods.ts';
import { isBook } from '../content/goods.ts';
import type { Thing } from '../content/things.ts';
import { about } from '../content/things.ts';
import { spend } from './cost.ts';
import type { Draft } from './draft.ts';
import { amend, earn } from './draft.ts';
import { countOne } from './home.ts';
import type { Picked } from './today.ts';
import { tradeOf } from './trade.ts';
import { amendAnnals } from './year.ts';

export interface Sale {
  readonly shelf: ShelfId;
  readonly copies: number;
  /** Of them all. */
  readonly price: number;
}

/** The copies have already left the stock, in a basket, on the cart or as a cost. */
export function sell(career: Draft, sale: Sale): void {
  const { shelf, copies, price } = sale;
  earn(career, 'revenue', price);
  career.happened.push({ kind: 'sold', ...sale });
  if (!isBook(shelf)) return;
  const { sold, deeds } = career.year.annals;
  amendAnnals(career, {
    sold: { ...sold, [shelf]: sold[shelf] + copies },
    deeds: { ...deeds, booksSold: deeds.booksSold + copies },
  });
}

export function sellFromStock(career: Draft, sale: Sale): void {
  spend(career, 'revenue', { copies: [sale.shelf, sale.copies] });
  sell(career, sale);
}

/** Something of the owner's making, from the store. */
export function sellHandmade(career: Draft, thing: Thing): void {
  spend(career, 'revenue', { thing });
  earn(career, 'revenue', about(thing).price ?? 0);
  countOne(career, 'sold');
  amend(career, 'home', { sales: [...career.home.sales, { thing, minute: career.today.minute }] });
  career.happened.push({ kind: 'soldHandmade', thing });
}

export function sellAtTill(career: Draft, { shelf, price }: Picked): void {
  const { today } = career;
  const lift = tradeOf(career).lift[shelf];
  const line = today.tillRoll.find((one) => one.shelf === shelf && one.price === price && one.lift === lift);
  today.tillRoll = [
    ...today.tillRoll.filter((other) => other !== line),
    { shelf, price, lift, copies: (line?.copies ?? 0) + 1 },
  ];
  sell(career, { shelf, copies: 1, price });
}
