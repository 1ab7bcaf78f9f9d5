import { keysOf } from '../../table.ts';
import type { Goal } from '../goals/measures.ts';

/** What is counted afresh each year. */
export const DEEDS = ['fits', 'stars', 'bulkOrders', 'helped', 'booksSold', 'birthdays'] as const;
export type Deed = (typeof DEEDS)[number];

/** Three to a year, in order. Then they come round again, so none is missed for good. */
export const YEAR_GOALS = {
  rightHands: { of: 'fits', goal: 100 },
  firstEvenings: { of: 'stars', goal: 9 },
  neighbourly: { of: 'helped', goal: 6 },

  schoolsFriend: { of: 'bulkOrders', goal: 3 },
  fullHouse: { of: 'stars', goal: 18 },
  remembered: { of: 'birthdays', goal: 8 },

  everyHouse: { of: 'booksSold', goal: 7000 },
  knownByHeart: { of: 'fits', goal: 160 },
  openDoor: { of: 'helped', goal: 10 },
} as const satisfies Record<string, Goal>;

export type YearGoalId = keyof typeof YEAR_GOALS;
export const YEAR_GOAL_IDS: readonly YearGoalId[] = keysOf(YEAR_GOALS);
export const GOALS_A_YEAR = 3;
