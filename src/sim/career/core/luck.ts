import { branch } from '../../luck.ts';
import type { Range } from '../../range.ts';
import { sum } from '../../table.ts';

/** Each kind of chance has a stream of its own. New ones go at the end, or every career's luck changes. */
const STREAMS = [
  'event',
  'arrivals',
  'customers',
  'villages',
  'mine',
  'spirits',
  'trip',
  'requests',
  'askers',
  'asks',
  'notes',
  'boxOffers',
  'boxContents',
  'headlines',
  'deals',
] as const;

export function luckOf(seed: number, day: number, stream: (typeof STREAMS)[number]): number {
  return branch(branch(seed, day), STREAMS.indexOf(stream));
}

/** Nothing, from an empty list. */
export function pickIfAny<T>(choices: readonly T[], draw: number): T | undefined {
  return choices[Math.floor(draw * choices.length)];
}

export function wholeIn({ min, max }: Range, draw: number): number {
  return min + Math.floor(draw * (max - min + 1));
}

export function pickWeighted<T>(choices: readonly T[], weightOf: (choice: T) => number, draw: number): T {
  let left = draw * sum(choices, weightOf);
  for (const choice of choices) {
    left -= weightOf(choice);
    if (left < 0) return choice;
  }
  return choices[0] as T;
}

/** Those that pass, unless that would leave none. */
export function preferring<T>(choices: readonly T[], isPreferred: (choice: T) => boolean): readonly T[] {
  const preferred = choices.filter(isPreferred);
  return preferred.length ? preferred : choices;
}
