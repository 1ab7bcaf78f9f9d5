import type { Offer } from '../core/offer.ts';

export interface Campaign extends Offer {
  readonly id: 'none' | 'flyers' | 'radio' | 'festival';
  readonly visitors: number;
}

/** Priced by the day, and charged at closing. */
export const CAMPAIGNS: readonly [Campaign, ...Campaign[]] = [
  { id: 'none', level: 1, price: 0, visitors: 1 },
  { id: 'flyers', level: 2, price: 40, visitors: 1.1 },
  { id: 'radio', level: 4, day: 9, price: 100, visitors: 1.15 },
  { id: 'festival', level: 7, day: 23, price: 200, visitors: 1.2 },
];

export function campaignAt(index: number): Campaign {
  return CAMPAIGNS[index] ?? CAMPAIGNS[0];
}
