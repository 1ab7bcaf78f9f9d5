import type { Career } from './career.ts';
import { type Lack, lackOfMoney } from './rule.ts';

/** Later levels pass in a few days, so what they open also waits for a day, or for loyal readers. */
export interface Gate {
  readonly level: number;
  readonly day?: number;
  readonly loyalReaders?: number;
}

/** Something on sale once its gate is passed. */
export interface Offer extends Gate {
  readonly price: number;
}

export function lackOfLevel(career: Career, level: number): Lack | undefined {
  return career.growth.level < level ? { lacks: 'level', amount: level } : undefined;
}

export function unlessOpened(career: Career, { level, day = 0, loyalReaders = 0 }: Gate): Lack | undefined {
  if (career.growth.level < level) return lackOfLevel(career, level);
  if (career.day < day) return { lacks: 'days', amount: day - career.day };
  return career.books.loyalReaders < loyalReaders ? { lacks: 'loyalReaders', amount: loyalReaders } : undefined;
}

export function whyNotBuy(career: Career, offer: Offer | undefined): Lack | undefined {
  return offer ? (unlessOpened(career, offer) ?? lackOfMoney(career, offer.price)) : 'nothingHigher';
}
