import { keysOf } from '../../table.ts';
import type { Ore, ToolKind } from './materials.ts';
import type { Trait } from './traits.ts';

export const MINE_LEVELS = 100;

/** Each ore is found from its first level down to the next one's. */
export const SEAMS: Readonly<Record<Ore, number>> = { copper: 1, iron: 20, gold: 50, diamond: 80 };

export function oreAt(level: number): Ore {
  return keysOf(SEAMS).reduce((found, ore) => (level >= SEAMS[ore] ? ore : found));
}

export const APPROACHES = ['careful', 'bold'] as const;
export type Approach = (typeof APPROACHES)[number];

interface Bar extends Readonly<Record<Approach, ToolKind>> {
  /** The levels on which it may be met. */
  readonly from: number;
  readonly to: number;
  /** Taken off the odds. */
  readonly difficulty: number;
  /** The approach that works on it. The other is a long shot. */
  readonly weakness: Approach;
  /** A book with this trait gets the owner past it. */
  readonly book: Trait;
}

/** What bars the way down, with the tool that helps each approach to it. */
export const ENCOUNTERS = {
  bats: { from: 1, to: 35, difficulty: 0, weakness: 'careful', careful: 'light', bold: 'rope', book: 'music' },
  mole: { from: 1, to: 55, difficulty: 0.05, weakness: 'careful', careful: 'light', bold: 'pick', book: 'food' },
  rockfall: { from: 1, to: 75, difficulty: 0.1, weakness: 'bold', careful: 'rope', bold: 'pick', book: 'howTo' },
  flood: { from: 10, to: 100, difficulty: 0.16, weakness: 'bold', careful: 'rope', bold: 'pick', book: 'sea' },
  spider: { from: 20, to: 100, difficulty: 0.2, weakness: 'careful', careful: 'light', bold: 'pick', book: 'love' },
  chasm: { from: 35, to: 100, difficulty: 0.28, weakness: 'bold', careful: 'light', bold: 'rope', book: 'funny' },
  snake: { from: 50, to: 100, difficulty: 0.34, weakness: 'careful', careful: 'rope', bold: 'light', book: 'mystery' },
  golem: { from: 70, to: 100, difficulty: 0.42, weakness: 'bold', careful: 'light', bold: 'pick', book: 'history' },
} as const satisfies Record<string, Bar>;
export type Encounter = keyof typeof ENCOUNTERS;

/** By the level on which each is found. */
export const HIDDEN_PLACES = { grove: 15, catacombs: 40, bones: 65, bunker: 90 } as const;
export type HiddenPlace = keyof typeof HIDDEN_PLACES;

/** Where a pay envelope lies, with an instalment of Ana's serial: every fifth level that has nothing greater. */
export const ENVELOPES: readonly number[] = [5, 10, 20, 25, 30, 35, 45, 50, 55, 60, 70, 75, 80, 85, 95];

/** By the level on which each is met. */
export const SPIRITS = { karto: 6, ijah: 28, sastro: 52, lim: 82 } as const;
export type Spirit = keyof typeof SPIRITS;

export const MACHINES = {
  lift: { depth: 20, price: 2000, needs: { copper: 8, iron: 4 } },
  crusher: { depth: 50, price: 4000, needs: { iron: 10, gold: 4 } },
} as const;
export type Machine = keyof typeof MACHINES;
