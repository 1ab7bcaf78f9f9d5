// The villages' reading gardens.

import { GARDEN_PRICES, GARDEN_WANTS, GARDENS } from '../content/gardens.ts';
import { type TitleId, titleOf } from '../content/titles.ts';
import { VILLAGE_IDS, type VillageId } from '../content/villages.ts';
import type { Wants } from '../content/wants.ts';
import { learnTraits } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import type { Cost } from '../core/cost.ts';
import { lackOf, spend } from '../core/cost.ts';
import { amend, type Draft, pay } from '../core/draft.ts';
import { fits } from '../core/judge.ts';
import { grantOvernight } from '../core/overnight.ts';
import { type Lack, lackOfMoney, type Rules } from '../core/rule.ts';
import type { Garden } from '../core/villages.ts';

export type GardenAction =
  /** Founds it, or builds its next stage. */
  | { readonly type: 'buildGarden'; readonly village: VillageId }
  /** Chooses its title, which takes no stock yet. */
  | { readonly type: 'packCrate'; readonly village: VillageId; readonly title: TitleId }
  | { readonly type: 'sendCrate'; readonly village: VillageId; readonly title: TitleId };

const EMPTY_PLOT: Garden = { stage: 0, titles: [], crate: null, wroteOn: 0, missed: false };

export function gardenOf({ villages }: Career, village: VillageId): Garden {
  return villages.gardens[village] ?? EMPTY_PLOT;
}

export function wantsOfGarden(career: Career, village: VillageId): Wants | undefined {
  return GARDEN_WANTS[village][gardenOf(career, village).titles.length];
}

export function priceOfNextStage(career: Career, village: VillageId): number | undefined {
  return GARDEN_PRICES[gardenOf(career, village).stage];
}

/** Whatever the title. */
export function whyNoCrate(career: Career, village: VillageId): Lack | undefined {
  const { stage, titles, crate } = gardenOf(career, village);
  if (crate) return { lacks: 'days', amount: crate.due - career.day };
  return titles.length < stage * GARDENS.titlesPerStage ? undefined : 'gardenFull';
}

/** Any known title that it hasn't got. */
export function titlesForCrate(career: Career, village: VillageId): TitleId[] {
  return career.books.known.filter((title) => !gardenOf(career, village).titles.includes(title));
}

function whyNotPack(career: Career, { village, title }: { village: VillageId; title: TitleId }): Lack | undefined {
  return titlesForCrate(career, village).includes(title) ? whyNoCrate(career, village) : 'noSuchThing';
}

const costOfCrate = (title: TitleId): Cost => ({ copies: [titleOf(title).shelf, GARDENS.copies] });

function amendGarden(career: Draft, village: VillageId, change: Partial<Garden>): void {
  amend(career, 'villages', {
    gardens: { ...career.villages.gardens, [village]: { ...gardenOf(career, village), ...change } },
  });
}

export function hearFromGardens(career: Draft): void {
  for (const village of VILLAGE_IDS) {
    const { crate, titles } = gardenOf(career, village);
    if (!crate || crate.due > career.day) continue;
    const isWanted = fits(wantsOfGarden(career, village) as Wants, crate.title);
    amendGarden(career, village, { crate: null, wroteOn: career.day, missed: !isWanted });
    if (!isWanted) continue;
    amendGarden(career, village, { titles: [...titles, crate.title] });
    grantOvernight(career, 'garden', { loyalReaders: GARDENS.loyalReaders });
    learnTraits(career, crate.title);
  }
}

export const gardenRules: Rules<GardenAction> = {
  buildGarden: {
    whyNot(career, { village }) {
      const price = priceOfNextStage(career, village);
      if (!career.villages.seen.includes(village)) return 'villageUnseen';
      if (!price) return 'nothingHigher';
      // Its letters tell of each stage in turn, so none is built before the last is full.
      const { stage, titles } = gardenOf(career, village);
      return titles.length < stage * GARDENS.titlesPerStage ? 'gardenNotFull' : lackOfMoney(career, price);
    },
    apply(career, { village }) {
      const { stage, wroteOn } = gardenOf(career, village);
      pay(career, 'town', priceOfNextStage(career, village) as number);
      amendGarden(career, village, { stage: stage + 1, wroteOn: wroteOn || career.day });
    },
  },
  packCrate: {
    whyNot: whyNotPack,
    apply: (career, { village, title }) =>
      amend(career, 'villages', { crates: { ...career.villages.crates, [village]: title } }),
  },
  sendCrate: {
    whyNot: (career, action) => whyNotPack(career, action) ?? lackOf(career, costOfCrate(action.title)),
    apply(career, { village, title }) {
      const { [village]: _sent, ...crates } = career.villages.crates;
      spend(career, 'town', costOfCrate(title));
      amend(career, 'villages', { crates });
      amendGarden(career, village, { crate: { title, due: career.day + GARDENS.daysToReply } });
    },
  },
};
