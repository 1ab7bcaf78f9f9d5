import type { Career } from './career.ts';
import { type Lack, lackOfMoney } from './rule.ts';

/** Something on sale from a level on. */
export interface Offer {
  readonly level: number;
  readonly price: number;
}

export function lackOfLevel(career: Career, level: number): Lack | undefined {
  return career.growth.level < level ? { lacks: 'level', amount: level } : undefined;
}

export function whyNotBuy(career: Career, offer: Offer | undefined): Lack | undefined {
  return offer ? (lackOfLevel(career, offer.level) ?? lackOfMoney(career, offer.price)) : 'nothingHigher';
}
