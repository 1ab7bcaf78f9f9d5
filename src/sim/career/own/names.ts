import { LONGEST_NAME } from '../content/own.ts';

/**
 * One character, as a reader counts it: a flag or any one code point, then whatever a joiner or a virama ties to it, and
 * its marks, skin tones, tags and trailing jamo. The oldest browsers have no `Intl.Segmenter`. The tail is bounded so
 * that a letter under endless marks counts as many, and every name fits a save.
 */
const CHARACTER =
  /(?:[\u{1f1e6}-\u{1f1ff}]{2}|.)(?:(?:\u200d|\u094d|\u09cd|\u0d4d|\u1b44|\ua9c0)[\p{L}\p{S}]|\p{M}|\u200c|\u200d|[\u0e33\u1160-\u11ff\u{e0020}-\u{e007f}]|[\u{1f3fb}-\u{1f3ff}]){0,9}/gsu;

/** Control codes, halves of a surrogate pair, and marks that would turn the words beyond the name around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;
const SEEN = /[^\p{Z}\p{Cf}\p{M}\u2800\u3164]/u;

/** A name as it is kept. Runs of spaces become one, as a page would show them. Null if there is nothing to see. */
export function tidied(typed: string): string | null {
  const name = typed.replace(UNPRINTABLE, ' ').replace(/ +/g, ' ').trim();
  return SEEN.test(name) ? name : null;
}

/** How many characters too long it is, if it is positive. */
export function excessOf(typed: string): number {
  return (tidied(typed)?.match(CHARACTER)?.length ?? 0) - LONGEST_NAME;
}
