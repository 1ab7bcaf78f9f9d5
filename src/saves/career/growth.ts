import { CAMPAIGNS } from '../../sim/career/content/campaigns.ts';
import { FURNITURE_PLACES, PIECE_IDS } from '../../sim/career/content/furniture.ts';
import { CASHIER_LEVELS } from '../../sim/career/content/staff.ts';
import { TIERS, type Tiers, UPGRADE_IDS } from '../../sim/career/content/upgrades.ts';
import type { Growth } from '../../sim/career/core/growth.ts';
import { ACHIEVEMENT_IDS } from '../../sim/career/goals/achievements.ts';
import { count, list, oneOf, record, type Schema, whole } from '../schema.ts';
import { places, sparse } from './schema.ts';

export const level: Schema<number> = whole({ min: 1 });
export const cashiers: Schema<number> = whole({ min: 0, max: CASHIER_LEVELS.length });
export const campaign: Schema<number> = whole({ min: 0, max: CAMPAIGNS.length - 1 });
export const tiers: Schema<Tiers> = sparse(UPGRADE_IDS, whole({ min: 0, max: TIERS.length }));

export const growth: Schema<Growth> = record<Growth>({
  level,
  cashiers,
  campaign,
  furniture: places(PIECE_IDS, FURNITURE_PLACES),
  achieved: list(record({ id: oneOf(ACHIEVEMENT_IDS), day: count })),
  totals: record({ served: count, revenue: count, bestProfit: count, busiestDay: count, smoothDays: count }),
});
