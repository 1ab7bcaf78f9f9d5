import { keysOf } from '../../table.ts';
import type { Gate, Offer } from '../core/offer.ts';

export type ShelfStat = 'refill' | 'capacity' | 'premium';

interface Upgrade {
  /** Of the first tier. */
  readonly price: number;
  readonly improves: ShelfStat;
  readonly times: number;
  readonly plus: number;
  /** What each tier needs. */
  readonly loyalReaders?: readonly number[];
}

export const UPGRADES = {
  // It costs no demand, so a shop has to earn the name that lets it charge more.
  price: { price: 150, improves: 'premium', times: 1, plus: 5, loyalReaders: [0, 150, 300] },
  refill: { price: 100, improves: 'refill', times: 1.5, plus: 0 },
  capacity: { price: 200, improves: 'capacity', times: 2, plus: 0 },
} as const satisfies Record<string, Upgrade>;

export type UpgradeId = keyof typeof UPGRADES;
export const UPGRADE_IDS: readonly UpgradeId[] = keysOf(UPGRADES);

export const TIERS: readonly (Gate & { readonly priceTimes: number })[] = [
  { level: 1, priceTimes: 1 },
  { level: 3, priceTimes: 3 },
  { level: 7, day: 19, priceTimes: 9 },
];

/** How many tiers of each a shelf has. One that it lacks is left out, so a new upgrade needs no migration. */
export type Tiers = { readonly [Id in UpgradeId]?: number };

export function nextTier(tiers: Tiers, id: UpgradeId): Offer | undefined {
  const owned = tiers[id] ?? 0;
  const tier = TIERS[owned];
  const { price, loyalReaders }: Upgrade = UPGRADES[id];
  return tier && { ...tier, price: price * tier.priceTimes, loyalReaders: loyalReaders?.[owned] ?? 0 };
}

export function withNextTier(tiers: Tiers, id: UpgradeId): Tiers {
  return { ...tiers, [id]: (tiers[id] ?? 0) + 1 };
}

const ROWS = UPGRADE_IDS.map((id) => ({ id, ...UPGRADES[id] }));

export function upgraded(stat: ShelfStat, base: number, tiers: Tiers): number {
  let value = base;
  for (const { id, improves, times, plus } of ROWS) {
    if (improves === stat) for (let tier = tiers[id] ?? 0; tier > 0; tier--) value = value * times + plus;
  }
  return value;
}
