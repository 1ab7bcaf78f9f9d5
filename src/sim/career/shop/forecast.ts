import { sum } from '../../table.ts';
import { GOODS } from '../content/goods.ts';
import { DAY_MINUTES } from '../content/settings.ts';
import type { Career } from '../core/career.ts';
import { priceOf, type Shelf } from '../core/shelf.ts';
import { deliveriesOf, inShop, stockOf } from '../core/stock.ts';
import { newDay } from '../core/today.ts';
import { pullOf } from '../core/trade.ts';
import { billsTonight, fixedBills, taxOn } from './bills.ts';
import { addOnChance, salesPerVisitor } from './odds.ts';
import { onAUsualDay, visitorsBetween } from './traffic.ts';

/** How many a shelf would sell between two minutes of today, if it never ran out. */
export function demandFor(career: Career, shelf: Shelf, from: number, to: number = DAY_MINUTES): number {
  const buyersAt = (other: Shelf): number => pullOf(career, other.id) * salesPerVisitor(career, other).buyers;
  const items = GOODS[shelf.id].addOn
    ? sum(career.shelves, buyersAt) * addOnChance(career, shelf)
    : pullOf(career, shelf.id) * salesPerVisitor(career, shelf).taken;
  return (visitorsBetween(career, from, to) * items) / sum(career.shelves, ({ id }) => pullOf(career, id));
}

/** How many it would sell in a whole day, whatever the weather. */
export function usualDemand(career: Career, shelf: Shelf): number {
  return onAUsualDay(career, (day) => demandFor(day, shelf, 0));
}

/** A delivery can be sold only to those who come after it. */
function canStillSell(career: Career, shelf: Shelf): number {
  let inHand = inShop(shelf);
  let sellable = demandFor(career, shelf, career.today.minute);
  for (const { due, quantity } of deliveriesOf(shelf)) {
    if (due === null) continue;
    sellable = Math.min(sellable, inHand + demandFor(career, shelf, due));
    inHand += quantity;
  }
  return Math.floor(Math.min(sellable, inHand));
}

/** The balance to expect after tonight's bills, if all who come are served from the stock there is. */
export function balanceTonight(career: Career): number {
  if (career.today.closed) return career.balance;
  const inBaskets = sum(career.today.customers, ({ basket }) => sum(basket, ({ price }) => price));
  const takings = inBaskets + sum(career.shelves, (shelf) => canStillSell(career, shelf) * priceOf(shelf));
  return career.balance + takings - taxOn(takings) - billsTonight(career);
}

/** A cartload comes back by morning, as books or as more than the shop would have got for them. */
function stockTomorrow(career: Career, shelf: Shelf): number {
  const { trip } = career.villages;
  const soldToday = career.today.closed ? 0 : canStillSell(career, shelf);
  return stockOf(shelf) - soldToday + (trip?.book === shelf.id ? trip.count : 0);
}

/**
 * The balance to expect after tomorrow's bills, in usual weather, if what is left tonight
 * goes on the stock that the shelves lack, each getting the same share.
 */
export function balanceTomorrow(career: Career): number {
  const cash = balanceTonight(career);
  const plans = career.shelves.map((shelf) => {
    const demand = usualDemand({ ...career, day: career.day + 1 }, shelf);
    const inHand = Math.min(demand, stockTomorrow(career, shelf));
    return { shelf, inHand, lacking: demand - inHand };
  });
  const needed = sum(plans, ({ shelf, lacking }) => lacking * GOODS[shelf.id].cost);
  const spent = Math.min(needed, Math.max(0, cash));
  const share = needed && spent / needed;
  const takings = sum(plans, ({ shelf, inHand, lacking }) => (inHand + lacking * share) * priceOf(shelf));
  const bills = fixedBills({ ...career, today: newDay(career.seed, career.day + 1, career.growth) });
  return Math.round(cash - spent + takings - taxOn(takings) - bills);
}
