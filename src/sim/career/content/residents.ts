import { keysOf } from '../../table.ts';
import type { Base, Flavour } from './dishes.ts';
import type { ShelfId } from './goods.ts';
import type { Ore, Ware } from './materials.ts';

export type Hobby =
  | 'fisher'
  | 'barber'
  | 'baker'
  | 'miner'
  | 'gardener'
  | 'musician'
  | 'painter'
  | 'batik'
  | 'stargazer'
  | 'chess'
  | 'cyclist'
  | 'writer';

export interface Resident {
  readonly hobby: Hobby;
  readonly shelf: ShelfId;
  /** Spans of hours, both ends included. */
  readonly atHome: readonly (readonly [from: number, to: number])[];
  readonly loves: readonly [Base, Flavour];
  /** The hearts that their private room needs. */
  readonly trust: number;
  /** What would see their story through. */
  readonly favour: Ware | Ore | 'clasp' | 'ink' | 'gilding' | 'dish';
}

const EARLY = [[8, 12]] as const;
const LATE = [[17, 22]] as const;
const BOTH = [
  [8, 9],
  [19, 22],
] as const;
const AFTERNOON_ON = [[13, 22]] as const;

/** In the order that they move in. */
export const RESIDENTS = {
  sari: {
    hobby: 'gardener',
    shelf: 'novel',
    atHome: BOTH,
    loves: ['cassava', 'coconut'],
    trust: 5,
    favour: 'bookmark',
  },
  bayu: {
    hobby: 'fisher',
    shelf: 'kids',
    atHome: AFTERNOON_ON,
    loves: ['corn', 'chilli'],
    trust: 5,
    favour: 'mendedBook',
  },
  ningsih: { hobby: 'baker', shelf: 'business', atHome: LATE, loves: ['toast', 'cheese'], trust: 6, favour: 'journal' },
  darto: { hobby: 'miner', shelf: 'novel', atHome: BOTH, loves: ['sweetPotato', 'ginger'], trust: 7, favour: 'copper' },
  laras: {
    hobby: 'musician',
    shelf: 'novel',
    atHome: EARLY,
    loves: ['banana', 'chocolate'],
    trust: 6,
    favour: 'journal',
  },
  togar: { hobby: 'barber', shelf: 'business', atHome: LATE, loves: ['taro', 'chilli'], trust: 5, favour: 'iron' },
  meilan: { hobby: 'painter', shelf: 'kids', atHome: BOTH, loves: ['stickyRice', 'pandan'], trust: 7, favour: 'ink' },
  yusuf: {
    hobby: 'stargazer',
    shelf: 'gadgets',
    atHome: EARLY,
    loves: ['breadfruit', 'palmSugar'],
    trust: 8,
    favour: 'clasp',
  },
  wulan: {
    hobby: 'batik',
    shelf: 'novel',
    atHome: AFTERNOON_ON,
    loves: ['stickyRice', 'palmSugar'],
    trust: 8,
    favour: 'ink',
  },
  made: {
    hobby: 'chess',
    shelf: 'business',
    atHome: BOTH,
    loves: ['banana', 'coconut'],
    trust: 6,
    favour: 'mendedBook',
  },
  rina: { hobby: 'cyclist', shelf: 'gadgets', atHome: LATE, loves: ['corn', 'cheese'], trust: 5, favour: 'dish' },
  obet: {
    hobby: 'musician',
    shelf: 'kids',
    atHome: AFTERNOON_ON,
    loves: ['taro', 'coconut'],
    trust: 7,
    favour: 'bookmark',
  },
  aminah: {
    hobby: 'gardener',
    shelf: 'kids',
    atHome: EARLY,
    loves: ['sweetPotato', 'pandan'],
    trust: 9,
    favour: 'dish',
  },
  daeng: { hobby: 'fisher', shelf: 'business', atHome: BOTH, loves: ['banana', 'palmSugar'], trust: 8, favour: 'gold' },
  tiur: {
    hobby: 'miner',
    shelf: 'gadgets',
    atHome: LATE,
    loves: ['cassava', 'chocolate'],
    trust: 9,
    favour: 'diamond',
  },
  arif: {
    hobby: 'writer',
    shelf: 'novel',
    atHome: BOTH,
    loves: ['toast', 'ginger'],
    trust: 10,
    favour: 'gildedEdition',
  },
} as const satisfies Record<string, Resident>;

export type ResidentId = keyof typeof RESIDENTS;
export const RESIDENT_IDS: readonly ResidentId[] = keysOf(RESIDENTS);
