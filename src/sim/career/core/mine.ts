import type { Encounter, HiddenPlace, Machine, Spirit } from '../content/mine-levels.ts';
import type { Style } from '../content/styles.ts';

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
  /** The hidden places whose riddles have been answered. */
  readonly solved: readonly HiddenPlace[];
}

export const UNTOUCHED_MINE: Mine = {
  depth: 0,
  tries: 0,
  lastDescent: null,
  machines: [],
  spirits: [],
  papermaker: null,
  solved: [],
};
