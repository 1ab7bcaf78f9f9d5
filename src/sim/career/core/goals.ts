import type { AchievementId } from '../content/achievements.ts';
import type { QuestId } from '../content/quests.ts';

export interface Goals {
  /** Finished. */
  readonly quests: readonly QuestId[];
  readonly achieved: readonly { readonly id: AchievementId; readonly day: number }[];
  /** How things stood on the night of the ending. Null before it, and for a career that ended before this was kept. */
  readonly ending: { readonly day: number; readonly served: number; readonly residents: number } | null;
}

export const NO_GOALS: Goals = { quests: [], achieved: [], ending: null };
