import { LAST_QUEST } from '../content/quests.ts';
import { TOWN } from '../content/town-settings.ts';
import type { Career } from '../core/career.ts';
import type { Lead } from '../core/lead.ts';

export function townLeads(career: Career): Lead[] {
  const { houses, neighbours } = career.town;
  const toCall = neighbours.filter(({ hearts, heartsKept }) => hearts + heartsKept < TOWN.hearts.max);
  // Each newcomer has a title to give.
  const house: Lead = { reason: 'newTitles', action: { type: 'fundHouse' }, when: 'evening' };
  return [
    { reason: 'birthday', action: { type: 'sendBirthdayBook' }, lastDay: career.day },
    ...neighbours.map(({ id }): Lead => ({ reason: 'awaited', action: { type: 'fillOrder', resident: id } })),
    ...(houses === neighbours.length && career.goals.quests.includes(LAST_QUEST) ? [house] : []),
    ...toCall.map(({ id }): Lead => ({ reason: 'energy', action: { type: 'visit', resident: id } })),
  ];
}
