// What a player does who reads the paper and the calendar. They go by what those pages say, and no more.

import { audienceOn, pleases, whyNoReadingEvening } from '../../src/sim/career/books/reading-evenings.ts';
import { DISHES } from '../../src/sim/career/content/dishes.ts';
import { EXTENSION_IDS, EXTENSIONS } from '../../src/sim/career/content/extensions.ts';
import { GARDENS } from '../../src/sim/career/content/gardens.ts';
import { BOOK_IDS, GOODS } from '../../src/sim/career/content/goods.ts';
import {
  AUDIENCES,
  GUEST_IDS,
  GUESTS,
  READING_EVENINGS,
  TASTES,
} from '../../src/sim/career/content/reading-evenings.ts';
import { SETTINGS } from '../../src/sim/career/content/settings.ts';
import { titleOf } from '../../src/sim/career/content/titles.ts';
import { VILLAGE_IDS } from '../../src/sim/career/content/villages.ts';
import { STOREROOM, YEAR } from '../../src/sim/career/content/year-settings.ts';
import { weekdayOf } from '../../src/sim/career/core/calendar.ts';
import { fits } from '../../src/sim/career/core/judge.ts';
import { dealPrice } from '../../src/sim/career/core/paper.ts';
import { type Shelf, shelfOf } from '../../src/sim/career/core/shelf.ts';
import { stockOf } from '../../src/sim/career/core/stock.ts';
import { suitsWeek, tradeOf } from '../../src/sim/career/core/trade.ts';
import { costOfChoice, openChoice } from '../../src/sim/career/paper/headlines.ts';
import { spareMoney } from '../../src/sim/career/shop/bills.ts';
import { usualDemand } from '../../src/sim/career/shop/forecast.ts';
import { gardenOf, priceOfNextStage, wantsOfGarden, whyNoCrate } from '../../src/sim/career/villages/gardens.ts';
import type { Hand } from './hand.ts';

/** Up by most of what buyers will overlook, and down by half of what they won't bear, in round numbers. */
function priceForTheDay(hand: Hand, usual: number): void {
  for (const { id } of hand.career.shelves) {
    const pays = tradeOf(hand.career).pays[id];
    hand.try({ type: 'setMarkup', shelf: id, markup: usual + Math.round((pays * (pays > 0 ? 0.7 : 0.5)) / 5) * 5 });
  }
}

/** Swaps in the titles marked as suiting the week, a shelf at a time, for those that don't. */
function dressTheTable(hand: Hand): void {
  const { day, books } = hand.career;
  const suited = BOOK_IDS.map((shelf) =>
    books.known.filter((title) => titleOf(title).shelf === shelf && suitsWeek(title, day)),
  );
  const wanted = Array.from({ length: YEAR.tableLift.titles }, (_, turn) =>
    suited.flatMap((titles) => titles[turn] ?? []),
  )
    .flat()
    .slice(0, books.table.length);
  for (const title of wanted.filter((one) => !books.table.includes(one))) {
    hand.try({ type: 'putOnTable', title, place: hand.career.books.table.findIndex((one) => !wanted.includes(one)) });
  }
}

/** As many lots as the storeroom and the next two days will take. */
function takeTheDeal(hand: Hand): void {
  const { deal } = hand.career.paper;
  const shelf = (): Shelf => shelfOf(hand.career, deal?.shelf ?? 'novel') as Shelf;
  const room = STOREROOM.free + 2 * usualDemand(hand.career, shelf());
  while (deal && stockOf(shelf()) + deal.lot <= room && deal.lot * dealPrice(deal) <= spareMoney(hand.career)) {
    if (!hand.spend({ type: 'buyLot' })) return;
  }
}

function fillTheBulkOrder(hand: Hand): void {
  const order = hand.career.paper.bulkOrder;
  if (!order || order.isFilled) return;
  const lacking = (): number => order.count - stockOf(shelfOf(hand.career, order.shelf) as Shelf);
  if (lacking() * GOODS[order.shelf].cost > hand.career.balance) return;
  while (
    lacking() > 0 &&
    hand.try({ type: 'order', shelf: order.shelf, quantity: Math.min(lacking(), SETTINGS.order.max) })
  );
  hand.try({ type: 'fillBulkOrder' });
}

/** Before opening. */
export function tradeByTheCalendar(hand: Hand, usualMarkup: number): void {
  if (weekdayOf(hand.career.day) === 0) dressTheTable(hand);
  priceForTheDay(hand, usualMarkup);
  takeTheDeal(hand);
  fillTheBulkOrder(hand);
}

function hostAnEvening(hand: Hand): void {
  const { day, books, home } = hand.career;
  if (whyNoReadingEvening(hand.career)) return;
  const { kind, taste } = AUDIENCES[audienceOn(day)];
  const dish = DISHES.find(({ flavour }) => flavour === TASTES[taste][0]);
  if (dish && !home.store[dish.id]) hand.spend({ type: 'cook', dish: dish.id });
  hand.spend({
    type: 'hostReadingEvening',
    guest: GUEST_IDS.find((guest) => GUESTS[guest].kind === kind) ?? 'mbahJum',
    titles: books.known.filter((title) => pleases(title, day)).slice(0, READING_EVENINGS.titles),
    snack: dish && hand.career.home.store[dish.id] ? dish.id : null,
  });
}

function tendTheGardens(hand: Hand): void {
  for (const village of VILLAGE_IDS) {
    if ((priceOfNextStage(hand.career, village) ?? Infinity) <= spareMoney(hand.career))
      hand.try({ type: 'buildGarden', village });
    const wants = wantsOfGarden(hand.career, village);
    const sent = gardenOf(hand.career, village).titles;
    const title = hand.career.books.known.find((one) => wants && fits(wants, one) && !sent.includes(one));
    if (!title || hand.career.today.closed || whyNoCrate(hand.career, village)) continue;
    hand.spend({ type: 'order', shelf: titleOf(title).shelf, quantity: GARDENS.copies });
    hand.try({ type: 'sendCrate', village, title });
  }
}

/** All that the year offers besides trade: choices, birthdays, evenings, extensions and gardens. */
export function joinInTheYear(hand: Hand): void {
  const choice = openChoice(hand.career);
  if (choice && (costOfChoice(choice, hand.career.day).price ?? 0) <= spareMoney(hand.career)) {
    hand.try({ type: 'answerHeadline', accepted: true });
  }
  hand.try({ type: 'sendBirthdayBook' });
  hostAnEvening(hand);
  for (const extension of EXTENSION_IDS) {
    if (EXTENSIONS[extension].price <= spareMoney(hand.career)) hand.try({ type: 'extendShop', extension });
  }
  tendTheGardens(hand);
}
