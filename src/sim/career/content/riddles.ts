import type { HiddenPlace } from './mine-levels.ts';
import type { Trait } from './traits.ts';

interface Riddle {
  /** Places among the riddle's choices, in the order in which they must be picked. */
  readonly answer: readonly number[];
  /** It guards Ana's catalogue cards, which show the traits of the titles that have this one, or else of all. */
  readonly cards?: Trait;
}

/** Each hidden place has something to work out from the things in it. */
export const RIDDLES: Readonly<Record<HiddenPlace, Riddle>> = {
  grove: { answer: [2, 0, 3], cards: 'children' },
  catacombs: { answer: [1, 3, 0, 2], cards: 'history' },
  bones: { answer: [2, 4, 1], cards: 'animals' },
  bunker: { answer: [3, 0, 4] },
};

export const RIDDLE_READERS = 2;

export const BUNKER = { showerMood: 8, suitOdds: 0.1 } as const;
