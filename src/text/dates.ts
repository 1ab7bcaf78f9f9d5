import type { DateNumber } from '../sim/ten-day/challenge/opening.ts';

const MONTHS = 'Januari Februari Maret April Mei Juni Juli Agustus September Oktober November Desember'.split(' ');
const DAY_MS = 86_400_000;

export const dateText = {
  /** Read in UTC, so that the device's time zone can't move a date. */
  long(date: DateNumber): string {
    const day = new Date(date * DAY_MS);
    return `${day.getUTCDate()} ${MONTHS[day.getUTCMonth()]} ${day.getUTCFullYear()}`;
  },
} as const;
