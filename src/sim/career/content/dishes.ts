import { keysOf } from '../../table.ts';
import type { TitleId } from './titles.ts';

export const STATIONS = ['stove', 'brazier', 'oven'] as const;
export type Station = (typeof STATIONS)[number];

/** A dish's cost and energy are the sums of its three parts'. */
export const WAYS = {
  steamed: { station: 'stove', cost: 8, energy: 4 },
  fried: { station: 'stove', cost: 20, energy: 8 },
  grilled: { station: 'brazier', cost: 28, energy: 11 },
  baked: { station: 'oven', cost: 48, energy: 16 },
} as const satisfies Record<string, { station: Station; cost: number; energy: number }>;

export const BASES = {
  cassava: { cost: 16, energy: 14 },
  banana: { cost: 20, energy: 15 },
  sweetPotato: { cost: 24, energy: 17 },
  corn: { cost: 32, energy: 18 },
  taro: { cost: 40, energy: 20 },
  breadfruit: { cost: 52, energy: 22 },
  toast: { cost: 60, energy: 23 },
  stickyRice: { cost: 72, energy: 26 },
} as const;

export const FLAVOURS = {
  coconut: { cost: 8, energy: 4 },
  pandan: { cost: 12, energy: 5 },
  chilli: { cost: 16, energy: 7 },
  ginger: { cost: 24, energy: 9 },
  palmSugar: { cost: 32, energy: 11 },
  chocolate: { cost: 52, energy: 14 },
  cheese: { cost: 68, energy: 16 },
} as const;

export type Way = keyof typeof WAYS;
export type Base = keyof typeof BASES;
export type Flavour = keyof typeof FLAVOURS;
export type DishId = `${Base}.${Way}.${Flavour}`;

/** One batch. A portion sells for its share of the cost, and so much for each point of energy. */
export const COOKING = { energy: 10, portions: 4, pricePerEnergy: 1.5, classicTimes: 1.5 } as const;

export const APPLIANCES = {
  fridge: { price: 1200, portions: 6 },
  processor: { price: 800, energy: 5 },
} as const;
export type Appliance = keyof typeof APPLIANCES;

/** Dishes that have a name of their own, by the title that hints at each. */
export const CLASSICS = {
  'cassava.steamed.coconut': 'warungBooks',
  'cassava.fried.chilli': 'sonInLaw',
  'banana.steamed.pandan': 'grannyGhost',
  'banana.grilled.palmSugar': 'sotoMap',
  'banana.fried.chocolate': 'noodleRivals',
  'sweetPotato.baked.palmSugar': 'porridge',
  'corn.steamed.cheese': 'firstKitchen',
  'taro.steamed.cheese': 'catering',
  'breadfruit.grilled.coconut': 'secretSauce',
  'toast.baked.palmSugar': 'tableSeven',
  'stickyRice.steamed.palmSugar': 'klepon',
  'stickyRice.grilled.coconut': 'lastRendang',
} as const satisfies { readonly [Id in DishId]?: TitleId };
export type Classic = keyof typeof CLASSICS;

export function isClassic(id: string): id is Classic {
  return id in CLASSICS;
}

export interface Dish {
  readonly id: DishId;
  readonly base: Base;
  readonly way: Way;
  readonly flavour: Flavour;
  /** Of a batch. */
  readonly cost: number;
  readonly energy: number;
  readonly price: number;
}

export function dishOf(base: Base, way: Way, flavour: Flavour): Dish {
  const cost = BASES[base].cost + WAYS[way].cost + FLAVOURS[flavour].cost;
  const energy = BASES[base].energy + WAYS[way].energy + FLAVOURS[flavour].energy;
  const id = `${base}.${way}.${flavour}` as const;
  const plain = cost / COOKING.portions + energy * COOKING.pricePerEnergy;
  return {
    id,
    base,
    way,
    flavour,
    cost,
    energy,
    price: Math.round(plain * (isClassic(id) ? COOKING.classicTimes : 1)),
  };
}

export const DISHES: readonly Dish[] = keysOf(BASES).flatMap((base) =>
  keysOf(WAYS).flatMap((way) => keysOf(FLAVOURS).map((flavour) => dishOf(base, way, flavour))),
);
