import { keysOf } from '../../table.ts';
import type { Goal } from '../goals/measures.ts';
import { PIECE_IDS } from './furniture.ts';
import { KEEPSAKES } from './keepsakes.ts';
import { MINE_LEVELS } from './mine-levels.ts';
import { RESIDENT_IDS } from './residents.ts';
import { SECTION_IDS } from './sections.ts';
import { CASHIER_LEVELS } from './staff.ts';
import { isRare, TITLE_IDS } from './titles.ts';
import { TIERS, UPGRADE_IDS } from './upgrades.ts';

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
