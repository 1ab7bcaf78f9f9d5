import { keysOf } from '../../table.ts';
import { PIECE_IDS } from '../content/furniture.ts';
import { MINE_LEVELS } from '../content/mine-levels.ts';
import { RESIDENT_IDS } from '../content/residents.ts';
import { SECTION_IDS } from '../content/sections.ts';
import { CASHIER_LEVELS } from '../content/staff.ts';
import { isRare, TITLE_IDS } from '../content/titles.ts';
import { TIERS, UPGRADE_IDS } from '../content/upgrades.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft } from '../core/draft.ts';
import { KEEPSAKES } from '../core/town.ts';
import { type Goal, isMet, progressTo } from './measures.ts';

export const ACHIEVEMENTS = {
  firstSale: { of: 'served', goal: 1 },
  wordOfMouth: { of: 'served', goal: 500 },
  everyoneKnows: { of: 'served', goal: 5000 },
  rightHands: { of: 'loyalReaders', goal: 1 },
  readersFriend: { of: 'loyalReaders', goal: 100 },
  wellStocked: { of: 'titles', goal: 50 },
  wholeCatalogue: { of: 'titles', goal: TITLE_IDS.length },
  anasPages: { of: 'pages', goal: TITLE_IDS.filter(isRare).length },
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
  handmade: { of: 'waresSold', goal: 100 },
  homeCook: { of: 'cooked', goal: 20 },
  fullTown: { of: 'residents', goal: RESIDENT_IDS.length },
  listener: { of: 'stories', goal: RESIDENT_IDS.length },
  collector: { of: 'keepsakes', goal: KEEPSAKES.length },
  rockBottom: { of: 'depth', goal: MINE_LEVELS },
} as const satisfies Record<string, Goal>;

export type AchievementId = keyof typeof ACHIEVEMENTS;
export const ACHIEVEMENT_IDS: readonly AchievementId[] = keysOf(ACHIEVEMENTS);

export function hasAchieved(career: Career, id: AchievementId): boolean {
  return career.growth.achieved.some((achieved) => achieved.id === id);
}

export function progressOf(career: Career, id: AchievementId): number {
  return hasAchieved(career, id) ? ACHIEVEMENTS[id].goal : progressTo(career, ACHIEVEMENTS[id]);
}

export function award(career: Draft): void {
  const earned = ACHIEVEMENT_IDS.filter((id) => !hasAchieved(career, id) && isMet(career, ACHIEVEMENTS[id]));
  if (!earned.length) return;
  const achieved = [...career.growth.achieved, ...earned.map((id) => ({ id, day: career.day }))];
  amend(career, 'growth', { achieved });
  for (const achievement of earned) career.happened.push({ kind: 'achieved', achievement });
}
