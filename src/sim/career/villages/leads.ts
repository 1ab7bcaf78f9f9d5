import { best } from '../../table.ts';
import type { CareerAction } from '../actions.ts';
import { BOOK_IDS } from '../content/goods.ts';
import { titlesFrom } from '../content/titles.ts';
import type { VillagerId } from '../content/villagers.ts';
import { VILLAGER_IDS, VILLAGERS } from '../content/villagers.ts';
import type { VillageId } from '../content/villages.ts';
import { TRIPS, VILLAGE_IDS, VILLAGES } from '../content/villages.ts';
import { knows } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { fits } from '../core/judge.ts';
import type { Lead } from '../core/lead.ts';
import { wantsOfGarden, whyNoCrate } from './gardens.ts';
import { deliveredTo, sendable, wantsOfVillager } from './parcels.ts';
import { cartload } from './trips.ts';

/** With the fullest shelf, where the one that they like best won't fill a cart. */
export function tripTo(career: Career, village: VillageId): Extract<CareerAction, { type: 'planTrip' }> {
  const { likes } = VILLAGES[village];
  const book =
    cartload(career, likes) >= TRIPS.cart.min ? likes : (best(BOOK_IDS, (id) => cartload(career, id)) ?? likes);
  return { type: 'planTrip', village, book };
}

function parcelLeads(career: Career, villager: VillagerId): Lead[] {
  const { village, requests } = VILLAGERS[villager];
  if (career.villages.parcels[villager])
    return [{ reason: 'awaited', action: tripTo(career, village), when: 'evening' }];
  const isAsking = career.villages.seen.includes(village) && deliveredTo(career, villager).length < requests.length;
  const title = isAsking && sendable(career, villager).find((one) => fits(wantsOfVillager(career, villager), one));
  return title ? [{ reason: 'awaited', action: { type: 'packParcel', villager, title }, when: 'evening' }] : [];
}

function crateLeads(career: Career, village: VillageId): Lead[] {
  const wants = wantsOfGarden(career, village);
  const titles = wants && !whyNoCrate(career, village) ? career.books.known.filter((title) => fits(wants, title)) : [];
  return titles.map((title) => ({ reason: 'awaited', action: { type: 'sendCrate', village, title } }));
}

export function villageLeads(career: Career): Lead[] {
  const withTitles = VILLAGE_IDS.filter((village) => titlesFrom(village).some((title) => !knows(career, title)));
  return [
    // The cart goes once a night, so this comes before the mine, which would otherwise take all the energy for weeks.
    ...withTitles.map(
      (village): Lead => ({
        reason: 'newTitles',
        action: tripTo(career, village),
        lastDay: career.day,
        when: 'evening',
      }),
    ),
    ...VILLAGE_IDS.map((village): Lead => ({ reason: 'energy', action: { type: 'lookInto', village } })),
    ...VILLAGER_IDS.flatMap((villager) => parcelLeads(career, villager)),
    ...VILLAGE_IDS.flatMap((village) => crateLeads(career, village)),
  ];
}
