import { roll } from '../sim/luck.ts';
import type { VoiceId } from './voices.ts';

/** Times are seconds, counted from the start of the phrase. */
export interface Note {
  readonly voice: VoiceId;
  readonly at: number;
  /** The voice's own pitch, unless given. */
  readonly hz?: number;
  readonly level: number;
  /** How long until it is damped. Otherwise it rings out. */
  readonly lasts?: number;
}

/** A few seconds of sound, scheduled in one go. Its notes may ring on into the next. */
export interface Phrase {
  readonly notes: readonly Note[];
  readonly seconds: number;
}

export type Phrases = Generator<Phrase, void>;

/** Each call is a draw in [0, 1). */
export type Dice = () => number;

export function diceOf(seed: number): Dice {
  let draws = 0;
  return () => roll(seed, draws++);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
