import type { QuestId } from '../content/quests.ts';
import { QUEST_IDS, QUESTS } from '../content/quests.ts';
import { unlessHome } from './access.ts';
import type { Career } from './career.ts';

export function openQuests(career: Career): QuestId[] {
  const { quests } = career.goals;
  const hasHappened = (step: QuestId | 'divorce'): boolean =>
    step === 'divorce' ? career.town.visitsAlone !== null && !career.town.spouse : quests.includes(step);
  return unlessHome(career) ? [] : QUEST_IDS.filter((id) => !hasHappened(id) && QUESTS[id].after.every(hasHappened));
}

/** An open quest that leads to this one, or this one if it is open. Undefined once it is finished. */
export function firstStepTo(career: Career, id: QuestId): QuestId | undefined {
  if (career.goals.quests.includes(id)) return undefined;
  const earlier = QUESTS[id].after.map((step) => (step === 'divorce' ? undefined : firstStepTo(career, step)));
  return earlier.find(Boolean) ?? id;
}
