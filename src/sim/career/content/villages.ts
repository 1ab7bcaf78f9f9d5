import { keysOf } from '../../table.ts';

/** Each has a favourite shelf, and a building to look into. */
export const VILLAGES = {
  cemara: { likes: 'kids', landmark: 'barn' },
  sawahan: { likes: 'novel', landmark: 'granary' },
  kaliwatu: { likes: 'business', landmark: 'workshop' },
} as const;

export type VillageId = keyof typeof VILLAGES;
export type Landmark = (typeof VILLAGES)[VillageId]['landmark'];
export const VILLAGE_IDS: readonly VillageId[] = keysOf(VILLAGES);

/** What can be set going in each building, once it has been looked into. */
export const WORKS = {
  barn: { price: 1500, cart: 18, energy: 15, perHouse: 1 },
  granary: { price: 2000, copies: 100 },
  workshop: { price: 2500, paper: 2 },
} as const satisfies Record<Landmark, unknown>;

export const TRIPS = {
  energy: 25,
  cart: { min: 3, max: 12 },
  markup: 90,
  /** What each house buys, and how many more of the title that its village likes. */
  perHouse: { min: 1, max: 3, liked: 2 },
  mostDamagedBooks: 2,
  lookEnergy: 5,
} as const;

export const VILLAGE_HOUSES = { min: 2, max: 3 } as const;
