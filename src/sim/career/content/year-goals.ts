import { keysOf } from '../../table.ts';

/** What is counted afresh each year. */
export const DEEDS = ['fits', 'stars', 'bulkOrders', 'helped', 'booksSold', 'birthdays'] as const;
export type Deed = (typeof DEEDS)[number];

/** Three to a year, in order. Then they come round again, so none is missed for good. */
export const YEAR_GOALS = {
  rightHands: { deed: 'fits', count: 100 },
  firstEvenings: { deed: 'stars', count: 9 },
  neighbourly: { deed: 'helped', count: 6 },

  schoolsFriend: { deed: 'bulkOrders', count: 3 },
  fullHouse: { deed: 'stars', count: 18 },
  remembered: { deed: 'birthdays', count: 8 },

  everyHouse: { deed: 'booksSold', count: 7000 },
  knownByHeart: { deed: 'fits', count: 160 },
  openDoor: { deed: 'helped', count: 10 },
} as const satisfies Record<string, { deed: Deed; count: number }>;

export type YearGoalId = keyof typeof YEAR_GOALS;
export const YEAR_GOAL_IDS: readonly YearGoalId[] = keysOf(YEAR_GOALS);
export const GOALS_A_YEAR = 3;
