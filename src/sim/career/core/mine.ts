import type { Encounter, Machine, Spirit } from '../content/mine-levels.ts';
import type { Style } from '../content/styles.ts';

export const MINING = {
  energy: 14,
  energyWithLift: 10,
  ore: { careful: 1, bold: 3 },
  baseOdds: 0.9,
  /** What is left of the odds, for the approach that isn't an encounter's weakness. */
  longShot: { careful: 0.7, bold: 0.4 },
  oddsLostPerLevel: 0.003,
  /** Levels with these odds or better can be passed together, for a share of the energy. */
  easy: { percent: 85, energy: 0.6 },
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
  /** The spirit at the workshop's bench, who has no level meanwhile. */
  readonly papermaker: Spirit | null;
}

export const UNTOUCHED_MINE: Mine = {
  depth: 0,
  tries: 0,
  lastDescent: null,
  machines: [],
  spirits: [],
  papermaker: null,
};
