import type { DateNumber } from '../sim/ten-day/challenge/opening.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** Jakarta keeps UTC+7 all year, so no time-zone data is needed. */
const JAKARTA_MS = 7 * HOUR_MS;

export function dateInJakarta(now: number): DateNumber {
  return Math.floor((now + JAKARTA_MS) / DAY_MS);
}

export function msUntilMidnight(now: number): number {
  return DAY_MS - ((now + JAKARTA_MS) % DAY_MS);
}

/** As in a link: `2026-12-25`. */
export function writeDate(date: DateNumber): string {
  return new Date(date * DAY_MS).toISOString().slice(0, 10);
}

export function readDate(text: string): DateNumber | undefined {
  const date = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) / DAY_MS : Number.NaN;
  // Writing it back catches 30 February, which some browsers take for 2 March.
  return date >= 0 && writeDate(date) === text ? date : undefined;
}
