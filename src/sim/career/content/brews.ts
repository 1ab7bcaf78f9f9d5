import { keysOf } from '../../table.ts';
import { ORES, type Ore } from './materials.ts';

export const FINISHES = { ink: { ore: 1, priceTimes: 1 }, gilding: { ore: 3, priceTimes: 2 } } as const;

export const TINTS = {
  soot: { cost: 10, price: 20 },
  turmeric: { cost: 25, price: 45 },
  sappan: { cost: 40, price: 70 },
  indigo: { cost: 60, price: 100 },
  mangosteen: { cost: 90, price: 140 },
} as const;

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
  const price = ORE_PRICES[ore] * FINISHES[finish].priceTimes + TINTS[tint].price;
  return { id: `${finish}.${ore}.${tint}`, finish, ore, tint, price };
}

export const BREWS: readonly Brew[] = keysOf(FINISHES).flatMap((finish) =>
  ORES.flatMap((ore) => keysOf(TINTS).map((tint) => brewOf(finish, ore, tint))),
);
