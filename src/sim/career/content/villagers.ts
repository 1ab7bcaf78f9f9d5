import { keysOf } from '../../table.ts';
import type { Trait } from './traits.ts';
import type { VillageId } from './villages.ts';
import type { Wants } from './wants.ts';

interface Villager {
  readonly village: VillageId;
  /** Once both requests are met, they welcome any title with this trait that they haven't had. */
  readonly taste: Trait;
  readonly requests: readonly [Wants, Wants];
}

const TABLE = {
  ujang: {
    village: 'cemara',
    taste: 'animals',
    requests: [{ all: ['animals', 'calm'] }, { all: ['animals', 'mystery'] }],
  },
  euis: {
    village: 'cemara',
    taste: 'children',
    requests: [{ all: ['children', 'sea'] }, { all: ['children', 'history'] }],
  },
  karna: {
    village: 'cemara',
    taste: 'ghosts',
    requests: [{ all: ['ghosts', 'tense'] }, { all: ['ghosts', 'funny'] }],
  },
  painem: {
    village: 'sawahan',
    taste: 'love',
    requests: [{ all: ['love', 'long'] }, { all: ['love', 'funny'], none: ['sad'] }],
  },
  joko: {
    village: 'sawahan',
    taste: 'plants',
    requests: [{ all: ['plants', 'mystery'] }, { all: ['plants', 'howTo'] }],
  },
  marsih: {
    village: 'kaliwatu',
    taste: 'funny',
    requests: [{ all: ['funny', 'family'], none: ['sad'] }, { all: ['love', 'sad'] }],
  },
  aseng: {
    village: 'kaliwatu',
    taste: 'money',
    requests: [{ all: ['money', 'howTo'] }, { all: ['money', 'history'] }],
  },
} as const satisfies Record<string, Villager>;

export type VillagerId = keyof typeof TABLE;
export const VILLAGERS: Readonly<Record<VillagerId, Villager>> = TABLE;
export const VILLAGER_IDS: readonly VillagerId[] = keysOf(VILLAGERS);

/** For a parcel that fits. A request that is met also wins a loyal reader. */
export const PARCEL_PRICE = 150;
