// Reasons to buy ahead: the supplier's offers, and schools' bulk orders.

import { pick, roll } from '../../luck.ts';
import { markUp } from '../../price.ts';
import { clamp } from '../../range.ts';
import { best } from '../../table.ts';
import { BOOK_IDS, type BookId, GOODS } from '../content/goods.ts';
import { SETTINGS } from '../content/settings.ts';
import { WEEKS } from '../content/weeks.ts';
import { BULK, DEALS, YEAR } from '../content/year-settings.ts';
import { nextMonday, weekdayOf, weekOf } from '../core/calendar.ts';
import type { Career } from '../core/career.ts';
import { lackOf } from '../core/cost.ts';
import { amend, type Draft, type Writable } from '../core/draft.ts';
import { luckOf, wholeIn } from '../core/luck.ts';
import { addNightNews } from '../core/overnight.ts';
import type { BulkOrder, Deal } from '../core/paper.ts';
import { dealPrice } from '../core/paper.ts';
import { grant } from '../core/reward.ts';
import { lackOfMoney, type Rules } from '../core/rule.ts';
import { sellFromStock } from '../core/sales.ts';
import { type Shelf, shelfOf } from '../core/shelf.ts';
import { stockOf } from '../core/stock.ts';
import { countDeed } from '../core/year.ts';
import { usualDemand } from '../shop/forecast.ts';
import { dueIfOrderedNow, placeOrder } from '../shop/orders.ts';

export type DealAction = { readonly type: 'buyLot' } | { readonly type: 'fillBulkOrder' };

/** In round numbers, for a shop of this size in a plain week at the usual markup. */
function daysOfSales(career: Career, id: BookId, days: number): number {
  const shelves = career.shelves.map((shelf) => ({ ...shelf, markup: SETTINGS.markup.start }));
  const plain = { ...career, shelves, day: YEAR.gentleDays };
  const copies = days * usualDemand(plain, shelfOf(plain, id) as Shelf);
  return Math.max(1, Math.round(copies / DEALS.roundTo)) * DEALS.roundTo;
}

function todaysDeal(career: Career): Deal | null {
  const { seed, day } = career;
  if (day < DEALS.fromDay || !DEALS.weekdays.some((weekday) => weekday === weekdayOf(day))) return null;
  const luck = luckOf(seed, day, 'deals');
  const { wanted } = WEEKS[weekOf(day + YEAR.forecastDays)];
  const timely = roll(luck, 0) < DEALS.timely ? best(BOOK_IDS, (id) => wanted?.[id] ?? 1) : undefined;
  const shelf = timely ?? pick(BOOK_IDS, roll(luck, 1));
  const percentOff = wholeIn(DEALS.percentOff, roll(luck, 2));
  return { shelf, percentOff, lot: daysOfSales(career, shelf, 1), lotsBought: 0 };
}

function todaysBulkOrder(career: Career): BulkOrder | null {
  const { day, paper } = career;
  const monday = nextMonday(day);
  const shelf = WEEKS[weekOf(monday)].bulk;
  if (shelf && monday - day === BULK.noticeDays) {
    const count = daysOfSales(career, shelf, BULK.daysOfSales);
    return { shelf, count, due: monday + BULK.dueWeekday, isFilled: false };
  }
  return paper.bulkOrder && !paper.bulkOrder.isFilled && paper.bulkOrder.due >= day ? paper.bulkOrder : null;
}

export function openTheMail(career: Draft): void {
  const order = career.paper.bulkOrder;
  if (order && !order.isFilled && order.due < career.day)
    addNightNews(career, { kind: 'bulkLapsed', shelf: order.shelf, count: order.count });
  amend(career, 'paper', { deal: todaysDeal(career), bulkOrder: todaysBulkOrder(career) });
}

export function priceOfBulkOrder({ shelf, count }: BulkOrder): number {
  return count * markUp(GOODS[shelf].cost, BULK.markup);
}

export const dealRules: Rules<DealAction> = {
  buyLot: {
    whyNot(career) {
      const { deal } = career.paper;
      return deal && deal.lotsBought < DEALS.lots ? lackOfMoney(career, deal.lot * dealPrice(deal)) : 'dealGone';
    },
    apply(career) {
      const deal = career.paper.deal as Deal;
      placeOrder(career, shelfOf(career, deal.shelf) as Writable<Shelf>, deal.lot, dealPrice(deal));
      amend(career, 'paper', { deal: { ...deal, lotsBought: deal.lotsBought + 1 } });
    },
  },
  fillBulkOrder: {
    whyNot(career) {
      const order = career.paper.bulkOrder;
      return order && !order.isFilled ? lackOf(career, { copies: [order.shelf, order.count] }) : 'answered';
    },
    apply(career) {
      const order = career.paper.bulkOrder as BulkOrder;
      sellFromStock(career, { shelf: order.shelf, copies: order.count, price: priceOfBulkOrder(order) });
      grant(career, { loyalReaders: BULK.loyalReaders });

      countDeed(career, 'bulkOrders');
      amend(career, 'paper', { bulkOrder: { ...order, isFilled: true } });
    },
  },
};

/** How many more to order for it. None once they could no longer come in time. */
export function stillToOrder(career: Career, { shelf, count, due }: BulkOrder): number {
  const isTooLate = career.day >= due && dueIfOrderedNow(career.today) === null;
  return isTooLate ? 0 : clamp(count - stockOf(shelfOf(career, shelf) as Shelf), { min: 0, max: SETTINGS.order.max });
}
