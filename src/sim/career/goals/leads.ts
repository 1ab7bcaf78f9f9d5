import type { Career } from '../core/career.ts';
import type { Lead } from '../core/lead.ts';
import { journalOf } from './quests.ts';
import { stepsToward } from './steps.ts';
import { isClosingEvening } from './year-end.ts';

export function goalLeads(career: Career): Lead[] {
  const quests = journalOf(career);
  return [
    ...(isClosingEvening(career) ? [{ reason: 'yearEnd', lastDay: career.day, when: 'evening' } as const] : []),
    ...quests.map(
      (quest): Lead => ({ reason: 'handIn', quest, action: { type: 'finishQuest', quest }, when: 'evening' }),
    ),
    ...quests.flatMap((quest) =>
      stepsToward(career, quest).map((action): Lead => ({ reason: 'questStep', quest, action, when: 'evening' })),
    ),
  ];
}
