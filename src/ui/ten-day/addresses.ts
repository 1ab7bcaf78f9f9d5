import { writeDate } from '../../modes/calendar.ts';
import type { DateNumber } from '../../sim/ten-day/challenge/opening.ts';

/** The words of an address under `#/riwayat`. The footer links to the first. */
export const LAST_RUN = 'terakhir';
export const REPLAY = 'ulang';
export const PRACTICE = 'latihan';

export const addresses = {
  game: '#/klasik',
  history: '#/riwayat',
  review: (number: number): string => `#/riwayat/${number}`,
  replay: (number: number): string => `#/riwayat/${number}/${REPLAY}`,
  challengeReview: (date: DateNumber, practice = false): string =>
    `#/riwayat/${writeDate(date)}${practice ? `/${PRACTICE}` : ''}`,
  ownChallenge: '#/tantangan',
  challenge: (date: DateNumber): string => `#/tantangan/${writeDate(date)}`,
} as const;
