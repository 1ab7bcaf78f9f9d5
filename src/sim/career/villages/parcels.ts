import type { TitleId } from '../content/titles.ts';
import { titleOf } from '../content/titles.ts';
import { PARCEL_PRICE, VILLAGER_IDS, VILLAGERS, type VillagerId } from '../content/villagers.ts';
import type { VillageId } from '../content/villages.ts';
import type { Wants } from '../content/wants.ts';
import { unlessLargeTable } from '../core/access.ts';
import { findReader } from '../core/cards.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft } from '../core/draft.ts';
import { judge } from '../core/judge.ts';
import { addNightNews, grantOvernight } from '../core/overnight.ts';
import type { Rules } from '../core/rule.ts';
import { sell } from '../core/sales.ts';

export type ParcelAction = { readonly type: 'packParcel'; readonly villager: VillagerId; readonly title: TitleId };

export function villagersOf(village: VillageId): VillagerId[] {
  return VILLAGER_IDS.filter((id) => VILLAGERS[id].village === village);
}

export function deliveredTo({ villages }: Career, id: VillagerId): readonly TitleId[] {
  return villages.delivered[id] ?? [];
}

/** Any known title that they haven't had. */
export function sendable(career: Career, id: VillagerId): TitleId[] {
  return career.books.known.filter((title) => !deliveredTo(career, id).includes(title));
}

/** Afterwards they welcome more, but wait for nothing. */
export function hasRequest(career: Career, id: VillagerId): boolean {
  return deliveredTo(career, id).length < VILLAGERS[id].requests.length;
}

export function wantsOfVillager(career: Career, id: VillagerId): Wants {
  const { requests, taste } = VILLAGERS[id];
  return requests[deliveredTo(career, id).length] ?? { all: [taste] };
}

export function deliverParcels(career: Draft, village: VillageId): void {
  for (const villager of villagersOf(village)) {
    const { [villager]: title, ...parcels } = career.villages.parcels;
    if (!title) continue;
    const had = deliveredTo(career, villager);
    const wasAskedFor = hasRequest(career, villager);
    const judged = judge(wantsOfVillager(career, villager), title);
    const fault = 'trait' in judged ? judged.trait : null;
    amend(career, 'villages', { parcels });
    addNightNews(career, { kind: 'parcel', villager, title, fault, price: fault ? 0 : PARCEL_PRICE });
    if (fault) continue;
    amend(career, 'villages', { delivered: { ...career.villages.delivered, [villager]: [...had, title] } });
    sell(career, { shelf: titleOf(title).shelf, copies: 1, price: PARCEL_PRICE });
    const { loyalReaders = 0 } = findReader(career, title, villager);

    grantOvernight(career, 'parcel', { loyalReaders: Math.max(loyalReaders, Number(wasAskedFor)) });
  }
}

export const parcelRules: Rules<ParcelAction> = {
  packParcel: {
    whyNot: (career, { villager, title }) =>
      sendable(career, villager).includes(title) ? unlessLargeTable(career) : 'noSuchThing',
    apply: (career, { villager, title }) =>
      amend(career, 'villages', { parcels: { ...career.villages.parcels, [villager]: title } }),
  },
};
