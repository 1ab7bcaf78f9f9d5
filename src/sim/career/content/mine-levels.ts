import { keysOf } from '../../table.ts';
import type { Ore, ToolKind } from './materials.ts';

export const MINE_LEVELS = 100;

/** Each ore is found from its first level down to the next one's. */
export const SEAMS: Readonly<Record<Ore, number>> = { copper: 1, iron: 20, gold: 50, diamond: 80 };

export function oreAt(level: number): Ore {
  return keysOf(SEAMS).reduce((found, ore) => (level >= SEAMS[ore] ? ore : found));
}

/** What bars the way down, from which level on, and the tool that helps each approach to it. */
export const ENCOUNTERS = {
  bats: { from: 1, careful: 'light', bold: 'rope' },
  rockfall: { from: 1, careful: 'rope', bold: 'pick' },
  mole: { from: 1, careful: 'light', bold: 'pick' },
  flood: { from: 10, careful: 'rope', bold: 'pick' },
  spider: { from: 20, careful: 'light', bold: 'pick' },
  chasm: { from: 35, careful: 'light', bold: 'rope' },
  snake: { from: 50, careful: 'rope', bold: 'light' },
  golem: { from: 70, careful: 'light', bold: 'pick' },
} as const satisfies Record<string, { from: number; careful: ToolKind; bold: ToolKind }>;
export type Encounter = keyof typeof ENCOUNTERS;

/** By the level on which each is found. */
export const HIDDEN_PLACES = { grove: 15, catacombs: 40, bones: 65, bunker: 90 } as const;
export type HiddenPlace = keyof typeof HIDDEN_PLACES;

/** By the level on which each is met. */
export const SPIRITS = { karto: 6, ijah: 28, sastro: 52, lim: 82 } as const;
export type Spirit = keyof typeof SPIRITS;

export const MACHINES = {
  lift: { depth: 20, price: 2000, needs: { copper: 8, iron: 4 } },
  crusher: { depth: 50, price: 4000, needs: { iron: 10, gold: 4 } },
} as const;
export type Machine = keyof typeof MACHINES;
