import { branch } from '../../luck.ts';
import type { Range } from '../../range.ts';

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
