import type { CareerAction } from '../actions.ts';
import type { QuestId } from '../content/quests.ts';
import type { SceneId } from '../scenes/all.ts';

/** Why something is put before the player. */
export type LeadReason =
  | 'scene'
  | 'yearEnd'
  | 'headline'
  | 'deal'
  | 'birthday'
  | 'awaited'
  | 'toOrder'
  | 'boxes'
  | 'mending'
  | 'readingEvening'
  | 'table'
  | 'handIn'
  | 'questStep'
  | 'newTitles'
  | 'growth'
  | 'energy';

/**
 * Something worth doing, as its own system sees it. It is shown only while its action can be taken and afforded,
 * so it leaves the list once done. Where there is a choice to make, the action holds one possible answer, which
 * the screen keeps to itself.
 */
export interface Lead {
  readonly reason: LeadReason;
  /** None, for what is only to be seen. */
  readonly action?: CareerAction;
  /** The last day on which it can be done. */
  readonly lastDay?: number;
  /** Left out where either will do. */
  readonly when?: 'morning' | 'evening';
  readonly quest?: QuestId;
  readonly scene?: SceneId;
}
