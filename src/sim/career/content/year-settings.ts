import type { ResidentId } from './residents.ts';

export const WEEK_DAYS = 7;

/** Every number of the calendar. Weekdays count from 0 for Monday, and days of the year from 1. */
export const YEAR = {
  /** A new career's first week sways nothing. */
  gentleDays: 7,
  weekend: [5, 6],
  paydays: [19, 47],
  /** Purses are full for so many days from payday, and thin for so many before it. */
  daysAfterPay: 3,
  daysBeforePay: 2,
  forecastDays: 3,
  /** Where each of the market's words begins. */
  market: { paysFrom: [-19, -7, 8, 25], wantedFrom: [0.85, 1.2] },
  /** Each title on the table that suits the week adds to what its shelf's buyers pay, up to so many titles a shelf. */
  tableLift: { points: 5, titles: 3 },
  /** The weekdays of a week's own headlines, and of those that any week may have. */
  headlines: { gentle: { own: [3, 5], any: [] }, usual: { own: [1, 5], any: [2, 4] } },
  /** Sums in the news grow with the weeks, as the shop does. */
  mostTimes: 8,
  /** A mishap takes no more than this share of the balance. */
  mishapShare: 0.1,
  /** For news that would bring a title, once there are none left to find. */
  insteadOfTitle: ['novel', 3],
  loyalReadersPerGoal: 5,
  bestSellers: 3,
  notesRecalled: 3,
  birthdayHearts: 1,
  /** The report weighs prices up to a markup that feels like this, and names no smaller amount. */
  reckoning: { bearableMarkup: 55, stepsDown: [0, 10, 20, 30], leastAmount: 20 },
} as const;

export const DEALS = {
  fromDay: 8,
  weekdays: [0, 4],
  percentOff: { min: 15, max: 30 },
  /** A lot is about a usual day's sales, in round numbers. */
  lots: 5,
  roundTo: 5,
  /** That a deal is for the shelf most wanted in three days' time. Otherwise it is what the supplier can't shift. */
  timely: 0.6,
} as const;

/** A shelf's boxes past `free` copies are kept in a neighbour's shed, for so much a copy each night. */
export const STOREROOM = { free: 100, perCopy: 2 } as const;

/** Announced so many days before its week, and due by a weekday of it. */
export const BULK = { noticeDays: 3, dueWeekday: 2, daysOfSales: 3, markup: 60, loyalReaders: 2 } as const;

export const BIRTHDAYS: Readonly<Record<ResidentId, number>> = {
  sari: 13,
  bayu: 17,
  ningsih: 22,
  darto: 27,
  laras: 24,
  togar: 31,
  meilan: 36,
  yusuf: 45,
  wulan: 29,
  made: 38,
  rina: 41,
  obet: 52,
  aminah: 55,
  daeng: 3,
  tiur: 6,
  arif: 9,
};
