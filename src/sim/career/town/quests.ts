import { unlessHome } from '../access.ts';
import type { Career } from '../career.ts';
import { amend, earn } from '../draft.ts';
import { lackOf, spend } from '../home/cost.ts';
import { cheer } from '../home/home.ts';
import { isMet } from '../measures.ts';
import type { Lack, Rules } from '../rule.ts';
import { QUEST_IDS, QUESTS, type QuestId } from './quest-list.ts';
import { endear } from './town.ts';

export type QuestAction = { readonly type: 'finishQuest'; readonly quest: QuestId };

const JOURNAL_LINES = 3;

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

function whyNotFinish(career: Career, id: QuestId): Lack | undefined {
  if (!openQuests(career).includes(id)) return 'noSuchThing';
  const goal = QUESTS[id].goals.find((each) => !isMet(career, each));
  return goal ? { lacks: 'goal', goal } : lackOf(career, QUESTS[id]);
}

export function readyQuests(career: Career): QuestId[] {
  return openQuests(career).filter((id) => !whyNotFinish(career, id));
}

/** The next steps: those that are ready to hand in, then the rest in order. */
export function journalOf(career: Career): QuestId[] {
  return [...new Set([...readyQuests(career), ...openQuests(career)])].slice(0, JOURNAL_LINES);
}

export const questRules: Rules<QuestAction> = {
  finishQuest: {
    whyNot: (career, { quest }) => whyNotFinish(career, quest),
    apply(career, { quest }) {
      const { money = 0, mood = 0, hearts = 0 } = QUESTS[quest].reward;
      spend(career, 'town', QUESTS[quest]);
      earn(career, 'town', money);
      cheer(career, mood);
      for (const { id } of career.town.neighbours) endear(career, id, hearts);
      amend(career, 'town', { quests: [...career.town.quests, quest] });
    },
  },
};
