import { best, keysOf, sum } from '../../table.ts';
import { DAY_MINUTES, HOUR, SETTINGS } from '../content/settings.ts';
import type { Career } from '../core/career.ts';
import { refillPerHour, type Shelf } from '../core/shelf.ts';
import { inBoxes, inShop } from '../core/stock.ts';
import type { Customer, Tally } from '../core/today.ts';
import { feltMarkup, pullOf } from '../core/trade.ts';
import { drawFor } from './draws.ts';
import { demandFor } from './forecast.ts';
import { buyChance } from './odds.ts';

const { fairMarkup } = SETTINGS.satisfaction;

export type Loss = 'noStock' | 'impatient' | 'shutOut' | 'dear';

/** Of someone who didn't buy: a fair price would not have changed their mind. */
export function wasOnlyBrowsing(career: Career, customer: Customer): boolean {
  return drawFor(career, customer.id, 'buy') >= buyChance(career, fairMarkup);
}

/** About how many a fair price would have kept. The tally counts them together with those who only browsed. */
export function putOffByPrice(career: Career, tally: Tally): number {
  const felt = (shelf: Shelf): number => feltMarkup(career, shelf);
  const refusals = (markupOf: (shelf: Shelf) => number): number =>
    sum(career.shelves, (shelf) => pullOf(career, shelf.id) * (1 - buyChance(career, markupOf(shelf))));
  const browsing = refusals((shelf) => Math.min(felt(shelf), fairMarkup)) / refusals(felt);
  return Math.round(tally.dear * (1 - browsing));
}

/** What cost the most sales, if any were lost. */
export function greatestLoss(career: Career, tally: Tally): Loss | undefined {
  const { noStock, impatient, shutOut } = tally;
  const counts: Record<Loss, number> = { noStock, impatient, shutOut, dear: putOffByPrice(career, tally) };
  return best(
    keysOf(counts).filter((loss) => counts[loss]),
    (loss) => counts[loss],
  );
}

/** At closing: more shelves have fallen behind with stock still in boxes than have sold out. */
export function refillsFellBehind(career: Career): boolean {
  const isSlow = (shelf: Shelf): boolean => (refillPerHour(shelf) * DAY_MINUTES) / HOUR < demandFor(career, shelf, 0);
  const behind = career.shelves.filter((shelf) => inBoxes(shelf) && isSlow(shelf));
  const soldOut = career.shelves.filter((shelf) => !inShop(shelf));
  return behind.length > soldOut.length;
}
