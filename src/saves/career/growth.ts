import { EXTENSION_IDS } from '../../sim/career/content/extensions.ts';
import { PIECE_IDS } from '../../sim/career/content/furniture.ts';
import type { Growth } from '../../sim/career/core/growth.ts';
import type { Schema } from '../schema.ts';
import { count, record, whole } from '../schema.ts';
import { few } from './bounds.ts';
import { places, someOf } from './schema.ts';

export const level: Schema<number> = whole({ min: 1 });

export const growth: Schema<Growth> = record<Growth>({
  level,
  cashiers: few,
  campaign: few,
  furniture: places(PIECE_IDS),
  extensions: someOf(EXTENSION_IDS),
  readers: record({ before: count, now: count }),
  totals: record({ served: count, revenue: count, bestProfit: count, busiestDay: count, smoothDays: count }),
});
