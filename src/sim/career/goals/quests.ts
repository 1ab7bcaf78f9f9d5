import { JOURNAL_LINES, LAST_QUEST, QUESTS, type QuestId } from '../content/quests.ts';
import type { Career } from '../core/career.ts';
import { lackOf, spend } from '../core/cost.ts';
import { amend } from '../core/draft.ts';
import { openQuests } from '../core/quest-log.ts';
import { grant } from '../core/reward.ts';
import type { Lack, Rules } from '../core/rule.ts';
import { isMet } from './measures.ts';

export type QuestAction = { readonly type: 'finishQuest'; readonly quest: QuestId };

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
      spend(career, 'town', QUESTS[quest]);
      grant(career, QUESTS[quest].reward);
      amend(career, 'goals', { quests: [...career.goals.quests, quest] });
      if (quest !== LAST_QUEST) return;
      const { day, growth, town } = career;
      amend(career, 'goals', { ending: { day, served: growth.totals.served, residents: town.neighbours.length } });
    },
  },
};
