import { sum } from '../../table.ts';
import type { QuestId } from '../content/quests.ts';
import { QUEST_IDS, QUESTS } from '../content/quests.ts';
import { RESIDENTS } from '../content/residents.ts';
import type { Need } from '../content/things.ts';
import { unlessHome } from './access.ts';
import type { Career } from './career.ts';

/** How many of something the open quests, and the wishes that have been heard, are waiting for. */
export function promised(career: Career, need: Need): number {
  const wishes = career.town.neighbours.filter(({ id, story }) => story === 'heard' && RESIDENTS[id].wish === need);
  return wishes.length + sum(openQuests(career), (id) => QUESTS[id].needs?.[need] ?? 0);
}

export function openQuests(career: Career): QuestId[] {
  const { quests, visitsAlone } = career.town;
  const hasHappened = (step: QuestId | 'divorce'): boolean =>
    step === 'divorce' ? visitsAlone !== null : quests.includes(step);
  return unlessHome(career) ? [] : QUEST_IDS.filter((id) => !hasHappened(id) && QUESTS[id].after.every(hasHappened));
}

/** An open quest that leads to this one, or this one if it is open. Undefined once it is finished. */
export function firstStepTo(career: Career, id: QuestId): QuestId | undefined {
  if (career.town.quests.includes(id)) return undefined;
  const earlier = QUESTS[id].after.map((step) => (step === 'divorce' ? undefined : firstStepTo(career, step)));
  return earlier.find(Boolean) ?? id;
}
