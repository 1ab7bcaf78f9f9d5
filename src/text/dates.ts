import type { DateNumber } from '../sim/ten-day/challenge/opening.ts';
import { dateText } from './bundles/coaching.ts';

const DAY_MS = 86_400_000;

/** Read in UTC, so that the device's time zone can't move a date. */
export function longDate(date: DateNumber): string {
  const day = new Date(date * DAY_MS);
  const { months, long } = dateText.value;
  return long(day.getUTCDate(), months.split(' ')[day.getUTCMonth()] ?? '', day.getUTCFullYear());
}
