import type { Offer } from '../core/offer.ts';

export interface Campaign extends Offer {
  readonly id: 'none' | 'flyers' | 'radio' | 'festival';
  readonly visitors: number;
}

/** Priced by the day, and charged at closing. */
export const CAMPAIGNS: readonly [Campaign, ...Campaign[]] = [
  { id: 'none', level: 1, price: 0, visitors: 1 },
  { id: 'flyers', level: 2, price: 60, visitors: 1.15 },
  { id: 'radio', level: 4, day: 9, price: 150, visitors: 1.3 },
  { id: 'festival', level: 7, day: 23, price: 350, visitors: 1.5 },
];

export function campaignAt(index: number): Campaign {
  return CAMPAIGNS[index] ?? CAMPAIGNS[0];
}
