import { HOME } from '../content/home-settings.ts';
import type { QuestId } from '../content/quests.ts';
import type { Room } from '../content/rooms.ts';
import { TOWN } from '../content/town-settings.ts';
import type { Career } from './career.ts';
import { lackOfLevel } from './offer.ts';
import type { Lack } from './rule.ts';

// Home and town open a little at a time. Each of these says what still keeps a part shut.

export function unlessHome(career: Career): Lack | undefined {
  return lackOfLevel(career, HOME.opensAtLevel);
}

export function unlessTown(career: Career): Lack | undefined {
  return lackOfLevel(career, TOWN.opensAtLevel);
}

export function unlessDone(career: Career, quest: QuestId): Lack | undefined {
  return career.goals.quests.includes(quest) ? undefined : { lacks: 'quest', quest };
}

export function unlessRoom(career: Career, room: Room): Lack | undefined {
  const isBuilt = room === 'bedroom' || room === 'workroom' || career.home.rooms.includes(room);
  return unlessHome(career) ?? (isBuilt ? undefined : 'roomNotBuilt');
}

export function unlessLargeTable(career: Career): Lack | undefined {
  return unlessDone(career, 'meetGono');
}

export function unlessMine(career: Career): Lack | undefined {
  return unlessDone(career, 'firstLight');
}
