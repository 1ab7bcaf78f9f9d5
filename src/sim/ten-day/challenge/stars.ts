import { trueProfit } from '../coach/choice.ts';
import { playAsCoach } from '../coach/coach.ts';
import type { Thinking } from '../coach/thinking.ts';
import type { Run } from '../run.ts';

/** The percentage of par that earns each star. Finishing earns the first. */
export const STARS_FROM: readonly number[] = [0, 90, 98];

/** Par is the coach's true profit on the same luck. */
export function* parOf(opening: Run): Thinking<number> {
  const evenings = yield* playAsCoach(opening);
  return trueProfit(opening, evenings.pop() ?? opening);
}

/** Rounded down, so that the percentage shown never promises a star that wasn't earned. */
export function percentOfPar(profit: number, par: number): number {
  return Math.max(0, Math.floor((profit * 100) / par));
}

export function starsFor(profit: number, par: number): number {
  return STARS_FROM.filter((from) => percentOfPar(profit, par) >= from).length;
}

/** The least profit that earns a number of stars. */
export function profitForStars(stars: number, par: number): number {
  return Math.ceil((par * (STARS_FROM[stars - 1] ?? 0)) / 100);
}
