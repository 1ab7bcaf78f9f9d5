import type { ExtensionId } from '../../sim/career/content/extensions.ts';
import type { ShelfId } from '../../sim/career/content/goods.ts';
import { cycle } from '../kit/palette.ts';
import type { Area, Point, Size } from '../kit/stage.tsx';
import type { CustomerView } from './view.ts';

export const SHOP: Size = { width: 400, height: 360 };

/** A busy day fills the floor, so the reading corner has a strip of its own, a step down from it. */
export const SHOP_WITH_CORNER: Size = { width: 400, height: 450 };

/** A depth in front of everyone. */
export const FOREMOST = 950;

/** All that a person or a piece of furniture covers. */
export const FIGURE_BOX: Area = { x: -25, y: -68, width: 50, height: 75 };

/** 44 px on a 320 px phone. */
const TAP = 60;

/** Where the back wall meets the floor. */
export const WALL_FOOT = 204;

export const DOORWAY: Point = { x: 38, y: 208 };
export const SIGN_AREA: Area = { x: 4, y: 112, width: 66, height: 94 };
export const LOFT_WINDOW: Point = { x: 200, y: 70 };
export const COUNTER: Point = { x: 226, y: 332 };

const SHELF_X: Readonly<Record<ShelfId, number>> = { novel: 105, business: 170, kids: 235, bread: 300, gadgets: 365 };

/** The middle of a shelf's foot. */
export function shelfAt(kind: ShelfId): Point {
  return { x: SHELF_X[kind], y: 208 };
}

export function shelfArea(kind: ShelfId): Area {
  return { x: SHELF_X[kind] - 32, y: 106, width: 64, height: 116 };
}

/** Where whoever works a till stands. */
export function behindTill(till: number): Point {
  return { x: 252 + till * 41, y: 308 };
}

/** Where the owner stands to fill a shelf or to advise. */
export function workingAt(task: ShelfId | 'advise'): Point {
  return task === 'advise' ? { x: 280, y: 434 } : { x: SHELF_X[task] - 18, y: 224 };
}

/** The front of the queue has room for a button each; the rest crowd in behind. */
export const QUEUE_BUTTONS = 7;

/** The queue runs left from the counter, and doubles back. */
export function queueAt(place: number): Point {
  return place < 4 ? { x: 210 - place * TAP, y: 352 } : { x: 62 + (place - 4) * TAP, y: 291 };
}

const row = (y: number, ...across: number[]): Point[] => across.map((x) => ({ x, y }));

/** Then it tails off along the aisle behind the counter, and out of the picture. */
export const AISLE: readonly Point[] = row(268, 232, 260, 288, 316, 344, 372);
export const OUT_OF_SIGHT: Point = { x: 420, y: 268 };
/** Where those out of sight are counted. */
export const QUEUE_TAIL: Point = { x: 381, y: 278 };

export function queueArea(place: number): Area {
  const { x, y } = queueAt(place);
  return { x: x - TAP / 2, y: y - 55, width: TAP, height: TAP };
}

/** Those who leave stop by the door, clear of each other. */
export const WAY_OUT: readonly Point[] = [
  { x: 50, y: 234 },
  { x: 19, y: 238 },
  { x: 40, y: 272 },
];

/** A place that follows from the spot alone. At a shelf people stand apart by their id, so that nobody shuffles. */
export function standingAt({ id, spot }: CustomerView): Point | undefined {
  switch (spot.at) {
    case 'shelf':
      return { x: SHELF_X[spot.shelf] + cycle([-3, 17, -22], id), y: 238 + (id % 3) * 3 };
    case 'queue':
      return spot.place < QUEUE_BUTTONS ? queueAt(spot.place) : undefined;
    case 'till':
      return { x: behindTill(spot.till).x - 6, y: 356 };
    case 'exit':
      return undefined;
  }
}

/** Three on the shop floor and four in the loft, all clear of the queue and the shelves. */
export const PLACES: readonly Point[] = [
  { x: 30, y: 348 },
  { x: 100, y: 92 },
  { x: 300, y: 92 },
  { x: 207, y: 286 },
  { x: 40, y: 92 },
  { x: 360, y: 92 },
  { x: 30, y: 288 },
];

export function placeArea({ x, y }: Point): Area {
  return { x: x - TAP / 2, y: y - 50, width: TAP, height: TAP };
}

/** Where readers sit in each extension, clear of the furniture's places. The farther off, the smaller. */
export const SEATS: Readonly<Record<ExtensionId, { readonly scale: number; readonly seats: readonly Point[] }>> = {
  kidsCorner: { scale: 0.95, seats: row(441, 66, 108) },
  loft: { scale: 0.8, seats: row(81, 160, 240) },
  terrace: { scale: 0.66, seats: row(45, 354, 46) },
};

/** The middle of the display table's foot. */
export const TABLE: Point = { x: 346, y: 444 };
export const TABLE_AREA: Area = { x: 296, y: 362, width: 102, height: 86 };

/** Where askers wait, from the nearest to the table. */
export const ASKING_PLACES: readonly Point[] = [266, 207, 148, 89, 30].map((x) => ({ x, y: 444 }));

/** It takes in the bubble, and is 44 px wide on a 320 px phone. */
export function askerArea({ x, y }: Point): Area {
  return { x: x - 30, y: y - 84, width: 60, height: 88 };
}
