import { type Challenges, canStillCount } from './challenge.ts';
import type { DateNumber } from './opening.ts';

export function countedDates({ results }: Challenges): Set<DateNumber> {
  return new Set(results.filter((result) => result.onTheDay).map((result) => result.date));
}

export function streakEndingOn(counted: ReadonlySet<DateNumber>, date: DateNumber): number {
  let days = 0;
  while (counted.has(date - days)) days++;
  return days;
}

/** A streak isn't broken by a day that can still count: today, or yesterday while its attempt is under way. */
export function currentStreak(challenges: Challenges, today: DateNumber): number {
  const counted = countedDates(challenges);
  const lastChance = canStillCount(challenges, today - 1, today) ? today - 2 : today - 1;
  return Math.max(...[today, today - 1, lastChance].map((date) => streakEndingOn(counted, date)));
}

export function longestStreak(challenges: Challenges): number {
  const counted = countedDates(challenges);
  const ends = [...counted].filter((date) => !counted.has(date + 1));
  return Math.max(0, ...ends.map((date) => streakEndingOn(counted, date)));
}
