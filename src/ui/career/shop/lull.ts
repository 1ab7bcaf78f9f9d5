import { DAY_MINUTES, HOUR } from '../../../sim/career/content/settings.ts';
import type { Today } from '../../../sim/career/core/today.ts';

/**
 * Tells when a running clock has nothing left to bring: it has stopped at closing time, and the shop has stood empty
 * for an hour. The hour counts from the first look, so whoever starts the clock again can wait for a latecomer.
 */
export function watchForLull(): (today: Today) => boolean {
  let quietSince: number | undefined;
  return ({ minute, customers, task }) => {
    if (quietSince === undefined || customers.length || task) quietSince = minute;
    return minute >= Math.max(quietSince, DAY_MINUTES) + HOUR;
  };
}
