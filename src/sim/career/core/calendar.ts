// All of the calendar is worked out from the day's number, so an older career joins it where it stands.
import { type Occasion, WEEK_IDS, WEEKS, type WeekId } from '../content/weeks.ts';
import { WEEK_DAYS, YEAR } from '../content/year-settings.ts';

export const YEAR_DAYS: number = WEEK_IDS.length * WEEK_DAYS;

export function yearOf(day: number): number {
  return Math.ceil(day / YEAR_DAYS);
}

export function dayOfYear(day: number): number {
  return ((day - 1) % YEAR_DAYS) + 1;
}

/** Whole weeks since the career began. */
export function weeksBefore(day: number): number {
  return Math.floor((day - 1) / WEEK_DAYS);
}

export function weekOf(day: number): WeekId {
  return WEEK_IDS[weeksBefore(day) % WEEK_IDS.length] as WeekId;
}

/** From 0 for Monday. */
export function weekdayOf(day: number): number {
  return (day - 1) % WEEK_DAYS;
}

export function nextMonday(day: number): number {
  return day + WEEK_DAYS - weekdayOf(day);
}

export function isGentle(day: number): boolean {
  return day <= YEAR.gentleDays;
}

/** The festival whose own day this is, by the name of its week. The gentle first week has none. */
export function festivalOn(day: number): WeekId | undefined {
  const week = weekOf(day);
  return !isGentle(day) && weekdayOf(day) === WEEKS[week].festival ? week : undefined;
}

export function occasionsOn(day: number): Occasion[] {
  if (isGentle(day)) return [];
  const sincePay = YEAR.paydays.map((payday) => dayOfYear(day) - payday);
  const occasions: Occasion[] = [];
  if (festivalOn(day)) occasions.push('festival');
  if (sincePay.some((days) => days >= 0 && days < YEAR.daysAfterPay)) occasions.push('payday');
  if (sincePay.some((days) => days < 0 && days >= -YEAR.daysBeforePay)) occasions.push('beforePayday');
  if (YEAR.weekend.some((weekday) => weekday === weekdayOf(day))) occasions.push('weekend');
  return occasions;
}
