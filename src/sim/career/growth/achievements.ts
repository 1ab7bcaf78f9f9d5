import type { Career } from '../career.ts';
import type { Draft } from '../draft.ts';
import { keysOf, sum } from '../table.ts';
import { PIECE_IDS } from './furniture.ts';
import { SECTION_IDS, sectionsBuilt } from './sections.ts';
import { CASHIER_LEVELS } from './staff.ts';
import { TIERS, UPGRADE_IDS } from './upgrades.ts';

const MEASURES = {
  served: ({ growth }) => growth.totals.served,
  revenue: ({ growth }) => growth.totals.revenue,
  bestProfit: ({ growth }) => growth.totals.bestProfit,
  busiestDay: ({ growth }) => growth.totals.busiestDay,
  smoothDays: ({ growth }) => growth.totals.smoothDays,
  days: ({ report }) => report?.day ?? 0,
  rating: ({ rating }) => rating,
  level: ({ growth }) => growth.level,
  upgrades: ({ shelves }) => sum(shelves, ({ tiers }) => sum(UPGRADE_IDS, (id) => tiers[id] ?? 0)),
  sections: sectionsBuilt,
  cashiers: ({ growth }) => growth.cashiers,
  furniture: ({ growth }) => growth.furniture.filter(Boolean).length,
} satisfies Record<string, (career: Career) => number>;

export type Measure = keyof typeof MEASURES;

export const ACHIEVEMENTS = {
  firstSale: { of: 'served', goal: 1 },
  wordOfMouth: { of: 'served', goal: 500 },
  everyoneKnows: { of: 'served', goal: 5000 },
  firstWeek: { of: 'days', goal: 7 },
  firstMonth: { of: 'days', goal: 30 },
  wellLiked: { of: 'rating', goal: 4 },
  beloved: { of: 'rating', goal: 4.5 },
  goodDay: { of: 'bestProfit', goal: 1000 },
  goldenDay: { of: 'bestProfit', goal: 5000 },
  fullHouse: { of: 'busiestDay', goal: 100 },
  smoothDay: { of: 'smoothDays', goal: 1 },
  clockwork: { of: 'smoothDays', goal: 15 },
  bigTill: { of: 'revenue', goal: 100_000 },
  established: { of: 'level', goal: 5 },
  landmark: { of: 'level', goal: 10 },
  tinkerer: { of: 'upgrades', goal: 1 },
  carpenter: { of: 'upgrades', goal: 3 * UPGRADE_IDS.length * TIERS.length },
  department: { of: 'sections', goal: SECTION_IDS.length },
  team: { of: 'cashiers', goal: CASHIER_LEVELS.length },
  cosy: { of: 'furniture', goal: PIECE_IDS.length },
} as const satisfies Record<string, { of: Measure; goal: number }>;

export type AchievementId = keyof typeof ACHIEVEMENTS;
export const ACHIEVEMENT_IDS: readonly AchievementId[] = keysOf(ACHIEVEMENTS);

export function hasAchieved(career: Career, id: AchievementId): boolean {
  return career.growth.achieved.some((achieved) => achieved.id === id);
}

export function progressOf(career: Career, id: AchievementId): number {
  const { of, goal } = ACHIEVEMENTS[id];
  return hasAchieved(career, id) ? goal : Math.min(goal, MEASURES[of](career));
}

export function award(career: Draft): void {
  const earned = ACHIEVEMENT_IDS.filter(
    (id) => !hasAchieved(career, id) && progressOf(career, id) >= ACHIEVEMENTS[id].goal,
  );
  if (!earned.length) return;
  const achieved = [...career.growth.achieved, ...earned.map((id) => ({ id, day: career.day }))];
  career.growth = { ...career.growth, achieved };
}
