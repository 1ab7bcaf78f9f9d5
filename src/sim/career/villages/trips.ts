import { roll } from '../../luck.ts';
import { markUp } from '../../price.ts';
import { type BookId, GOODS } from '../content/goods.ts';
import { titlesFrom } from '../content/titles.ts';
import { type Landmark, TRIPS, VILLAGES, type VillageId, WORKS } from '../content/villages.ts';
import { unlessLargeTable } from '../core/access.ts';
import { knows } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { lackOf, spend } from '../core/cost.ts';
import { amend, type Draft } from '../core/draft.ts';
import { findKeepsake } from '../core/keepsakes.ts';
import { luckOf } from '../core/luck.ts';
import { addNightNews } from '../core/overnight.ts';
import { grant } from '../core/reward.ts';
import type { Rules } from '../core/rule.ts';
import { sell } from '../core/sales.ts';
import { type Shelf, shelfOf } from '../core/shelf.ts';
import { inShop } from '../core/stock.ts';
import { deliverParcels } from './parcels.ts';
import { siteOf } from './sites.ts';

export type TripAction =
  | { readonly type: 'planTrip'; readonly village: VillageId; readonly book: BookId }
  | { readonly type: 'lookInto'; readonly village: VillageId }
  | { readonly type: 'putToWork'; readonly landmark: Landmark };

const hasBuffalo = ({ villages }: Career): boolean => villages.works.includes('barn');

export function energyToLoad(career: Career): number {
  return (hasBuffalo(career) ? WORKS.barn : TRIPS).energy;
}

/** As much of a title's stock as the cart holds. */
export function cartload(career: Career, book: BookId): number {
  return Math.min(hasBuffalo(career) ? WORKS.barn.cart : TRIPS.cart.max, inShop(shelfOf(career, book) as Shelf));
}

export function villagePrice(book: BookId): number {
  return markUp(GOODS[book].cost, TRIPS.markup);
}

/** What each house in a village may buy of a title. */
export function appetite(career: Career, village: VillageId, book: BookId): { min: number; max: number } {
  const { min, max, liked } = TRIPS.perHouse;
  const more = (VILLAGES[village].likes === book ? liked : 0) + (hasBuffalo(career) ? WORKS.barn.perHouse : 0);
  return { min: min + more, max: max + more };
}

/** How many of today's cartload would sell. */
export function likelySales(career: Career, village: VillageId, book: BookId): { min: number; max: number } {
  const { min, max } = appetite(career, village, book);
  const sold = (perHouse: number): number =>
    Math.min(cartload(career, book), siteOf(career.seed, village).houses * perHouse);
  return { min: sold(min), max: sold(max) };
}

export function returnFromTrip(career: Draft): void {
  const { trip, seen } = career.villages;
  if (!trip) return;
  const { village, book, count } = trip;
  const luck = luckOf(career.seed, career.day, 'trip');
  const { min, max } = appetite(career, village, book);
  const perHouse = min + Math.floor(roll(luck, 0) * (max - min + 1));
  const sold = Math.min(count, siteOf(career.seed, village).houses * perHouse);
  const takings = sold * villagePrice(book);
  const damagedBooks = 1 + Math.floor(roll(luck, 1) * TRIPS.mostDamagedBooks);

  sell(career, { shelf: book, copies: sold, price: takings });
  grant(career, { copies: [book, count - sold], things: { damagedBook: damagedBooks } });
  amend(career, 'villages', { trip: null, seen: [...new Set([...seen, village])] });
  addNightNews(career, { kind: 'trip', village, sold, takings, damagedBooks });
  deliverParcels(career, village);

  const title = titlesFrom(village).find((found) => !knows(career, found));
  if (!title) return;
  grant(career, { titles: [title] });
  addNightNews(career, { kind: 'title', title });
}

export const tripRules: Rules<TripAction> = {
  planTrip: {
    whyNot(career, { book }) {
      const amount = TRIPS.cart.min - cartload(career, book);
      if (career.villages.trip) return 'tripPlanned';
      return (
        unlessLargeTable(career) ??
        (amount > 0 ? { lacks: 'stock', amount } : lackOf(career, { energy: energyToLoad(career) }))
      );
    },
    apply(career, { village, book }) {
      const count = cartload(career, book);
      spend(career, 'town', { energy: energyToLoad(career), copies: [book, count] });
      amend(career, 'villages', { trip: { village, book, count } });
    },
  },
  lookInto: {
    whyNot(career, { village }) {
      if (!career.villages.seen.includes(village)) return 'villageUnseen';
      const found = career.home.keepsakes.includes(VILLAGES[village].landmark);
      return found ? 'alreadyOwned' : lackOf(career, { energy: TRIPS.lookEnergy });
    },
    apply(career, { village }) {
      spend(career, 'town', { energy: TRIPS.lookEnergy });
      findKeepsake(career, VILLAGES[village].landmark);
    },
  },
  putToWork: {
    whyNot(career, { landmark }) {
      if (!career.home.keepsakes.includes(landmark)) return 'villageUnseen';
      return career.villages.works.includes(landmark)
        ? 'alreadyOwned'
        : lackOf(career, { price: WORKS[landmark].price });
    },
    apply(career, { landmark }) {
      spend(career, 'town', { price: WORKS[landmark].price });
      amend(career, 'villages', { works: [...career.villages.works, landmark] });
    },
  },
};
