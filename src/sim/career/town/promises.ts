import type { Career } from '../career.ts';
import type { Need } from '../home/things.ts';
import { sum } from '../table.ts';
import { QUESTS } from './quest-list.ts';
import { openQuests } from './quests.ts';
import { RESIDENTS } from './residents.ts';

/** How many of something the open quests, and the wishes that have been heard, are waiting for. */
export function promised(career: Career, need: Need): number {
  const wishes = career.town.neighbours.filter(({ id, story }) => story === 'heard' && RESIDENTS[id].wish === need);
  return wishes.length + sum(openQuests(career), (id) => QUESTS[id].needs?.[need] ?? 0);
}
