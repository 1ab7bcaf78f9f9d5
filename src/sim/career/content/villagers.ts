import { keysOf } from '../../table.ts';
import type { Wants } from './requests.ts';
import type { Trait } from './traits.ts';
import type { VillageId } from './villages.ts';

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
    requests: [{ wishes: ['animals', 'calm'] }, { wishes: ['animals', 'mystery'] }],
  },
  euis: {
    village: 'cemara',
    taste: 'children',
    requests: [{ wishes: ['children', 'sea'] }, { wishes: ['children', 'history'] }],
  },
  karna: {
    village: 'cemara',
    taste: 'ghosts',
    requests: [{ wishes: ['ghosts', 'tense'] }, { wishes: ['ghosts', 'funny'] }],
  },
  painem: {
    village: 'sawahan',
    taste: 'love',
    requests: [{ wishes: ['love', 'long'] }, { wishes: ['love', 'funny'], avoid: 'sad' }],
  },
  joko: {
    village: 'sawahan',
    taste: 'plants',
    requests: [{ wishes: ['plants', 'mystery'] }, { wishes: ['plants', 'howTo'] }],
  },
  marsih: {
    village: 'kaliwatu',
    taste: 'funny',
    requests: [{ wishes: ['funny', 'family'], avoid: 'sad' }, { wishes: ['love', 'sad'] }],
  },
  aseng: {
    village: 'kaliwatu',
    taste: 'money',
    requests: [{ wishes: ['money', 'howTo'] }, { wishes: ['money', 'history'] }],
  },
} as const satisfies Record<string, Villager>;

export type VillagerId = keyof typeof TABLE;
export const VILLAGERS: Readonly<Record<VillagerId, Villager>> = TABLE;
export const VILLAGER_IDS: readonly VillagerId[] = keysOf(VILLAGERS);

/** For a parcel that fits. A request that is met also wins a loyal reader. */
export const PARCEL_PRICE = 150;
