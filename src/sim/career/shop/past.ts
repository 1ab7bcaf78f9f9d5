import { SETTINGS } from '../content/settings.ts';

/** One point of the chart: how things stood at the end of a day. */
export interface PastDay {
  readonly day: number;
  readonly balance: number;
  readonly rating: number;
}

/** The older days are thinned out as new ones come, so that a save never grows past a bound. */
export function remember(past: readonly PastDay[], latest: PastDay): PastDay[] {
  const all = [...past, latest];
  if (all.length <= SETTINGS.pastPoints) return all;
  // Among the older half, the point that stands closest to its neighbours tells the least.
  const span = (index: number): number => (all[index + 1]?.day ?? 0) - (all[index - 1]?.day ?? 0);
  let dullest = 1;
  for (let index = 2; index < all.length / 2; index++) if (span(index) < span(dullest)) dullest = index;
  return all.filter((_, index) => index !== dullest);
}
