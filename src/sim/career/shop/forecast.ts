import type { Career } from '../career.ts';
import { DAY_MINUTES } from '../settings.ts';
import { sum } from '../table.ts';
import { billsTonight, taxOn } from './bills.ts';
import { GOODS } from './goods.ts';
import { addOnChance, buyChance } from './odds.ts';
import { priceOf, type Shelf } from './shelf.ts';
import { visitorsBetween } from './traffic.ts';

/** How many a shelf would sell between two minutes of today, if it never ran out. */
export function demandFor(career: Career, shelf: Shelf, from: number, to: number = DAY_MINUTES): number {
  const buyersAt = ({ id, markup }: Shelf): number => GOODS[id].demand * buyChance(career, markup);
  const buyers = GOODS[shelf.id].addOn ? sum(career.shelves, buyersAt) * addOnChance(career, shelf) : buyersAt(shelf);
  return (visitorsBetween(career, from, to) * buyers) / sum(career.shelves, ({ id }) => GOODS[id].demand);
}

/** A delivery can be sold only to those who come after it. */
function canStillSell(career: Career, shelf: Shelf): number {
  let inHand = shelf.items + shelf.boxed;
  let sellable = demandFor(career, shelf, career.today.minute);
  for (const { due, quantity } of shelf.onTheWay) {
    if (due === null) continue;
    sellable = Math.min(sellable, inHand + demandFor(career, shelf, due));
    inHand += quantity;
  }
  return Math.min(sellable, inHand);
}

/** The balance to expect after tonight's bills, if all who come are served from the stock there is. */
export function balanceTonight(career: Career): number {
  if (career.today.closed) return career.balance;
  const inBaskets = sum(career.today.customers, ({ basket }) => sum(basket, ({ price }) => price));
  const takings = inBaskets + sum(career.shelves, (shelf) => Math.floor(canStillSell(career, shelf)) * priceOf(shelf));
  return career.balance + takings - taxOn(takings) - billsTonight(career);
}

/** Stock that will sell today is the way out of trouble, so only spending that makes it worse counts. */
export function endangersBills(before: Career, after: Career): boolean {
  return after.balance < before.balance && balanceTonight(after) < Math.min(0, balanceTonight(before));
}
