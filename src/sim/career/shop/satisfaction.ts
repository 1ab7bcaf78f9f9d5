import { clamp } from '../../range.ts';
import { sum } from '../../table.ts';
import { SETTINGS } from '../content/settings.ts';
import { type Customer, type Tally, VERDICTS, type Verdict } from '../core/today.ts';

const { satisfaction: SATISFACTION, rating: RATING } = SETTINGS;

/** `cheer` is what pleasant surroundings add, whatever came of the visit. */
export function satisfactionOf(customer: Customer, verdict: Verdict, cheer = 0): number {
  if (verdict !== 'served') return Math.min(SATISFACTION.served.max, SATISFACTION[verdict] + cheer);
  const dearest = Math.max(SATISFACTION.fairMarkup, ...customer.basket.map(({ markup }) => markup));
  const penalty =
    (SATISFACTION.queuePenalty * customer.queued) / customer.patience +
    (SATISFACTION.markupPenalty * (dearest - SATISFACTION.fairMarkup)) / 100 +
    (customer.metEmptyShelf ? SATISFACTION.stockOutPenalty : 0);
  return clamp(SATISFACTION.served.max - penalty + cheer, SATISFACTION.served);
}

export function customersIn(tally: Tally): number {
  return sum(VERDICTS, (verdict) => tally[verdict]);
}

/** Those shut out have a say too, so that one happy customer is not a day's rating. */
export function ratingAfter(rating: number, tally: Tally): number {
  const voices = customersIn(tally) + tally.shutOut;
  if (!voices) return rating;
  const mean = (tally.satisfaction + tally.shutOut * SATISFACTION.shutOut) / voices;
  return clamp(rating + (mean - rating) * RATING.inertia, RATING);
}
