import { RESIDENT_IDS, RESIDENTS } from '../../src/sim/career/content/residents.ts';
import { HOUR, SETTINGS } from '../../src/sim/career/content/settings.ts';
import { amended, established } from './town.ts';

const newcomer = {
  hearts: 0,
  heartsKept: 0,
  visits: 0,
  visitedOn: 0,
  giftedOn: 0,
  story: 'untold',
  ordered: 0,
  orderedFrom: 'novel',
};

export const DEAR = { hearts: 10, story: 'seenThrough', visits: 9 };

/** All sixteen live here, and stand alike with the owner. */
export const fullTown = (standing = {}, save = established) =>
  amended(save, {
    home: { bed: 'king' },
    town: { houses: 16, neighbours: RESIDENT_IDS.map((id) => ({ id, ...newcomer, ...standing })) },
  });

/** A rested owner, on that day, at an hour when this resident is in. */
export const atDoorOf = (save, resident, day = save.career.day) =>
  amended(save, {
    day,
    home: { energy: 100 },
    today: { ...save.career.today, minute: (RESIDENTS[resident].atHome[0][0] - SETTINGS.openingHour) * HOUR },
  });
