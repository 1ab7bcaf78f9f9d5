import { branch, pick, roll } from '../luck.ts';
import { markUp } from '../price.ts';
import { clamp } from '../range.ts';
import { BOOK_IDS, BOOKS, type BookId, countBooks, type PerBook, perBook } from './books.ts';
import { EVENT_IDS, EVENTS, type EventId } from './events.ts';
import type { Shop } from './run.ts';
import { DEMAND, REPUTATION } from './settings.ts';

export interface DayLuck {
  readonly event: EventId;
  readonly noise: PerBook;
}

export interface Sales {
  readonly shop: Shop;
  readonly sold: PerBook;
  readonly revenue: number;
}

export function luckOfDay(seed: number, day: number): DayLuck {
  const today = branch(seed, day);
  const { min, max } = DEMAND.noise;
  return {
    event: pick(EVENT_IDS, roll(today, 0)),
    noise: perBook((_, index) => min + roll(today, index + 1) * (max - min)),
  };
}

export function demandBeforeNoise(book: BookId, event: EventId, markup: number, reputation: number): number {
  const priceFactor = Math.max(DEMAND.priceFloor, 1 - (markup / 100 - DEMAND.fairMarkup) * DEMAND.priceSensitivity);
  const reputationFactor = DEMAND.reputationBase + reputation / DEMAND.reputationScale;
  return DEMAND.base * BOOKS[book].demand * EVENTS[event].demand * priceFactor * reputationFactor;
}

export function wordOfMouth(booksSold: number): number {
  if (booksSold >= REPUTATION.busyFrom) return REPUTATION.busyDay;
  return booksSold === 0 ? REPUTATION.emptyDay : 0;
}

export function sellForADay(shop: Shop, markup: number, luck: DayLuck): Sales {
  const event = EVENTS[luck.event];
  // Not clamped until after sales, so a famous shop still gains from an influencer.
  const reputation = shop.reputation + event.reputation;
  const sold = perBook((book) => {
    const demand = demandBeforeNoise(book, luck.event, markup, reputation) + luck.noise[book];
    return clamp(Math.round(demand), { min: 0, max: shop.stock[book] });
  });
  const revenue = BOOK_IDS.reduce((sum, book) => sum + sold[book] * markUp(BOOKS[book].basePrice, markup), 0);
  return {
    sold,
    revenue,
    shop: {
      cash: shop.cash + event.cash + revenue,
      // The game's own definition: purchases don't count, and a gift counts against.
      profit: shop.profit + revenue - event.cash,
      reputation: clamp(reputation + wordOfMouth(countBooks(sold)), REPUTATION),
      stock: perBook((book) => shop.stock[book] - sold[book]),
    },
  };
}
