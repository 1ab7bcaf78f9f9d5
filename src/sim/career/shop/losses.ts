import { best, sum } from '../../table.ts';
import { DAY_MINUTES, HOUR, SETTINGS } from '../content/settings.ts';
import { CASHIER_LEVELS } from '../content/staff.ts';
import type { Career } from '../core/career.ts';
import { refillPerHour, type Shelf } from '../core/shelf.ts';
import { inBoxes, inShop } from '../core/stock.ts';
import type { Customer, Tally } from '../core/today.ts';
import { feltMarkup, pullOf } from '../core/trade.ts';
import { drawFor } from './draws.ts';
import { demandFor } from './forecast.ts';
import { buyChance } from './odds.ts';
import type { Loss } from './report.ts';

const { fairMarkup } = SETTINGS.satisfaction;

/** Of someone who didn't buy: a fair price would not have changed their mind. */
export function wasOnlyBrowsing(career: Career, customer: Customer): boolean {
  return drawFor(career, customer.id, 'buy') >= buyChance(career, fairMarkup);
}

/** About how many a fair price would have kept. The tally counts them together with those who only browsed. */
function putOffByPrice(career: Career, tally: Tally): number {
  const felt = (shelf: Shelf): number => feltMarkup(career, shelf);
  const refusals = (markupOf: (shelf: Shelf) => number): number =>
    sum(career.shelves, (shelf) => pullOf(career, shelf.id) * (1 - buyChance(career, markupOf(shelf))));
  const browsing = refusals((shelf) => Math.min(felt(shelf), fairMarkup)) / refusals(felt);
  return Math.round(tally.dear * (1 - browsing));
}

/** It has stock in boxes, and doesn't refill as fast as it sells. */
export function fallsBehind(career: Career, shelf: Shelf): boolean {
  return inBoxes(shelf) > 0 && (refillPerHour(shelf) * DAY_MINUTES) / HOUR < demandFor(career, shelf, 0);
}

/** At closing: more shelves have fallen behind with stock still in boxes than have sold out. */
function refillsFellBehind(career: Career): boolean {
  const behind = career.shelves.filter((shelf) => fallsBehind(career, shelf));
  const soldOut = career.shelves.filter((shelf) => !inShop(shelf));
  return behind.length > soldOut.length;
}

/** At closing. */
export function greatestLoss(career: Career): Loss | null {
  const { tally } = career.today;
  const canHire = career.growth.level >= (CASHIER_LEVELS[career.growth.cashiers] ?? Infinity);
  const losses: Loss[] = [
    { cause: refillsFellBehind(career) ? 'slowRefill' : 'soldOut', count: tally.noStock },
    { cause: canHire ? 'understaffed' : 'slowTill', count: tally.impatient },
    { cause: 'shutOut', count: tally.shutOut },
    { cause: 'dear', count: putOffByPrice(career, tally) },
  ];
  return (
    best(
      losses.filter(({ count }) => count),
      ({ count }) => count,
    ) ?? null
  );
}
