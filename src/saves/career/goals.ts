import { ACHIEVEMENT_IDS } from '../../sim/career/content/achievements.ts';
import { QUEST_IDS } from '../../sim/career/content/quests.ts';
import type { Goals } from '../../sim/career/core/goals.ts';
import type { Schema } from '../schema.ts';
import { count, list, oneOf, record } from '../schema.ts';
import { orNull, someOf, table } from './schema.ts';

export const goals: Schema<Goals> = record<Goals>({
  quests: someOf(QUEST_IDS),
  achieved: list(record({ id: oneOf(ACHIEVEMENT_IDS), day: count })),
  ending: orNull(table(['day', 'served', 'residents'], count)),
});
