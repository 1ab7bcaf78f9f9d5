import { branch } from '../../luck.ts';

/** Each kind of chance has a stream of its own. New ones go at the end, or every career's luck changes. */
const STREAMS = ['event', 'arrivals', 'customers', 'villages', 'mine', 'spirits', 'trip', 'requests'] as const;

export function luckOf(seed: number, day: number, stream: (typeof STREAMS)[number]): number {
  return branch(branch(seed, day), STREAMS.indexOf(stream));
}
