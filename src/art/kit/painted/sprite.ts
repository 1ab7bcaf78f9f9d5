// What a painted stage shows. It is plain data, listed anew at every redraw; only a picture not seen before is drawn.
import type { Art } from '../shapes.tsx';
import type { Area, Point } from '../stage.tsx';

/** A waddle lasts while its sprite glides, a bob while the stage isn't still, and a cheer as its sprite appears. */
export type Motion = 'waddle' | 'bob' | 'cheer';

/** As much of a picture as the painter is told at each redraw. */
export interface Layer {
  /** Two pictures of one name look the same. */
  readonly name: string;
  readonly motion?: Motion | undefined;
}

export interface Picture extends Layer {
  /** All that the art covers, around its sprite's origin. */
  readonly box: Area;
  draw(): Art;
}

/** Where a sprite is, or is going. */
export interface Placing {
  /** It is the same sprite for as long as this stays. */
  readonly id: string;
  /** Where its origin stands. */
  readonly at: Point;
  /** Where it glides in from, as it appears. */
  readonly from?: Point | undefined;
  /** The greater is in front; `at.y` unless given. */
  readonly depth?: number | undefined;
  /** How long it takes to reach a new `at`. */
  readonly glideMs?: number;
  /** It fades on its way to `at`. */
  readonly gone?: boolean;
  /** It is seen for only this long. */
  readonly showsMs?: number;
}

export interface Sprite extends Placing {
  /** From back to front. */
  readonly pictures: readonly Picture[];
  /** Told when `showsMs` is over. */
  readonly onShown?: () => void;
}

const kinds = new Map<unknown, number>();

/** Named after its drawing and its facts, so `draw` must be a lasting function. Functions among the facts don't count. */
export function picture<Facts>(box: Area, draw: (facts: Facts) => Art, facts: Facts, motion?: Motion): Picture {
  if (!kinds.has(draw)) kinds.set(draw, kinds.size);
  return { name: `${kinds.get(draw)} ${JSON.stringify(facts)}`, box, motion, draw: () => draw(facts) };
}

/** Those that are there, for a list written with `&&`. */
export function present<Thing>(things: readonly (Thing | false | undefined)[]): Thing[] {
  return things.filter(Boolean) as Thing[];
}
