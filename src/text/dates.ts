import type { DateNumber } from '../sim/ten-day/challenge/opening.ts';

const DAY_MS = 86_400_000;

export const dateText = {
  months: 'Januari Februari Maret April Mei Juni Juli Agustus September Oktober November Desember',
};

/** Read in UTC, so that the device's time zone can't move a date. */
export function longDate(date: DateNumber): string {
  const day = new Date(date * DAY_MS);
  return `${day.getUTCDate()} ${dateText.months.split(' ')[day.getUTCMonth()]} ${day.getUTCFullYear()}`;
}
