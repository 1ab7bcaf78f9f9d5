import type { Encounter, Machine, Spirit } from '../content/mine-levels.ts';
import type { Style } from '../content/styles.ts';

export const APPROACHES = ['careful', 'bold'] as const;
export type Approach = (typeof APPROACHES)[number];

export const MINING = {
  energy: 14,
  energyWithLift: 10,
  approaches: { careful: { odds: 0.85, ore: 1 }, bold: { odds: 0.65, ore: 3 } },
  oddsLostPerLevel: 0.005,
  odds: { min: 0.1, max: 0.95 },
  /** From a level that is already open. */
  digOre: 2,
  crusherOre: 1,
  spiritOre: { min: 0, max: 5 },
} as const;

export interface SpiritHelper {
  readonly id: Spirit;
  /** Null while resting. */
  readonly level: number | null;
  readonly styles: readonly Style[];
}

/** A try at the next level. No ore means that it failed. */
export interface Descent {
  readonly level: number;
  readonly encounter: Encounter;
  readonly ore: number;
}

export interface Mine {
  readonly depth: number;
  /** Names each try's luck, so that a reload can't roll it again. */
  readonly tries: number;
  readonly lastDescent: Descent | null;
  readonly machines: readonly Machine[];
  readonly spirits: readonly SpiritHelper[];
}

export const UNTOUCHED_MINE: Mine = { depth: 0, tries: 0, lastDescent: null, machines: [], spirits: [] };
