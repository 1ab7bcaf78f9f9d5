import { keysOf } from '../../table.ts';
import { ORES, type Ore } from './materials.ts';
import type { Trait } from './traits.ts';

/**
 * Each finish has its own buyer, who takes one kind of book and comes after so many `days`.
 * If the tint suits the title, they bring loyal `readers`.
 */
export const FINISHES = {
  ink: { ore: 1, priceTimes: 1, binds: 'novel', days: 1, readers: 1 },
  dye: { ore: 1, priceTimes: 0.8, binds: 'kids', days: 3, readers: 2 },
  wax: { ore: 2, priceTimes: 1.6, binds: 'business', days: 2, readers: 0 },
  marbling: { ore: 2, priceTimes: 1.4, binds: 'love', days: 3, readers: 1 },
  gilding: { ore: 3, priceTimes: 2, binds: 'rare', days: 4, readers: 1 },
} as const;

/** Between them, they suit every trait once. */
export const TINTS = {
  soot: { cost: 10, price: 20, suits: ['ghosts', 'mystery'] },
  suji: { cost: 15, price: 30, suits: ['plants', 'calm'] },
  turmeric: { cost: 25, price: 45, suits: ['food', 'funny'] },
  teak: { cost: 30, price: 55, suits: ['history', 'long'] },
  sappan: { cost: 40, price: 70, suits: ['love', 'tense'] },
  annatto: { cost: 45, price: 80, suits: ['children', 'animals'] },
  indigo: { cost: 60, price: 100, suits: ['sea', 'travel'] },
  coffee: { cost: 70, price: 115, suits: ['money', 'howTo'] },
  mangosteen: { cost: 90, price: 140, suits: ['family', 'sad'] },
  telang: { cost: 100, price: 155, suits: ['music', 'short'] },
} as const satisfies Record<string, { cost: number; price: number; suits: readonly [Trait, Trait] }>;

/** A title bound with a brew fetches `price` and the brew's own, and more if its tint suits or its paper is handmade. */
export const BINDING = { energy: 12, price: 150, suitedTimes: 1.5, paperPrice: 120, places: 3 } as const;

const ORE_PRICES: Readonly<Record<Ore, number>> = { copper: 90, iron: 140, gold: 230, diamond: 380 };

export const BREWING_ENERGY = 8;

export type Finish = keyof typeof FINISHES;
export type Tint = keyof typeof TINTS;
export type BrewId = `${Finish}.${Ore}.${Tint}`;

export interface Brew {
  readonly id: BrewId;
  readonly finish: Finish;
  readonly ore: Ore;
  readonly tint: Tint;
  readonly price: number;
}

export function brewOf(finish: Finish, ore: Ore, tint: Tint): Brew {
  const price = Math.round(ORE_PRICES[ore] * FINISHES[finish].priceTimes) + TINTS[tint].price;
  return { id: `${finish}.${ore}.${tint}`, finish, ore, tint, price };
}

export const BREWS: readonly Brew[] = keysOf(FINISHES).flatMap((finish) =>
  ORES.flatMap((ore) => keysOf(TINTS).map((tint) => brewOf(finish, ore, tint))),
);
