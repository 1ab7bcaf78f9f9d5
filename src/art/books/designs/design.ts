import type { Motif } from '../draw.ts';
import type { Backdrop, Colours } from '../grounds.ts';

export type Length = 'short' | 'usual' | 'long';

/** From the middle of the face. A negative scale turns the motif to look the other way. */
export type Placed = readonly [motif: Motif, x: number, y: number, scale: number, colour?: string];

/** Backdrops and motifs are drawn in order, back to front. */
export type Design = readonly [
  length: Length,
  colours: Colours,
  backdrops: readonly Backdrop[],
  first: Placed,
  ...others: [] | [Placed] | [Placed, Placed],
];
