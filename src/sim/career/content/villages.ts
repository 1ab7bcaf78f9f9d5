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
