// Where a sprite is at a given moment, and how its pictures sway.
import type { Point } from '../stage.tsx';
import type { Motion, Placing } from './sprite.ts';

/** A sprite's way to where it is wanted. Times are in milliseconds. */
export interface Course {
  readonly from: Point;
  readonly to: Point;
  readonly since: number;
  readonly lasts: number;
  readonly appeared: number;
}

/** About the sprite's origin. */
export interface Sway {
  readonly lift: number;
  readonly radians: number;
  readonly scale: number;
}

const FADES_FROM = 0.75;
const STRIDE_MS = 360;
/** A waddle's poses to each side. Each is a bitmap, and the eye tells no more apart in so short a stride. */
const TILTS = 2;
const BOB_MS = 1200;
const CHEER_MS = 600;

const shareOf = ({ since, lasts }: Course, now: number): number => (lasts ? Math.min(1, (now - since) / lasts) : 1);

/** Slow at both ends. */
const eased = (share: number): number => share * share * (3 - 2 * share);

export function pointOn(course: Course, now: number): Point {
  const { from, to } = course;
  const share = eased(shareOf(course, now));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A new goal takes over from wherever the last course has got to. Where motion is reduced, nothing glides. */
export function courseFor(placing: Placing, last: Course | undefined, now: number, isCalm: boolean): Course {
  const { at: to, glideMs = 0 } = placing;
  if (last && last.to.x === to.x && last.to.y === to.y) return last;
  const from = last ? pointOn(last, now) : placing.from;
  return { from: from ?? to, to, since: now, lasts: from && !isCalm ? glideMs : 0, appeared: last?.appeared ?? now };
}

export const isGliding = (course: Course, now: number): boolean => shareOf(course, now) < 1;

/** From 1 down to 0, once it has gone or has been shown. */
export function opacityOf({ gone, showsMs }: Placing, course: Course, now: number, isCalm: boolean): number {
  const over = showsMs ? (now - course.appeared) / showsMs : gone ? shareOf(course, now) : 0;
  if (over >= 1) return 0;
  return isCalm ? 1 : Math.min(1, (1 - over) / (1 - FADES_FROM));
}

/** Nothing, for a picture at rest. */
export function swayOf(motion: Motion, course: Course, now: number, isStill: boolean): Sway | undefined {
  if (motion === 'waddle' && isGliding(course, now)) {
    const step = Math.sin((2 * Math.PI * (now - course.since)) / STRIDE_MS);
    return { lift: 1.7 * Math.abs(step), radians: (-0.044 * Math.round(step * TILTS)) / TILTS, scale: 1 };
  }
  if (motion === 'bob' && !isStill) {
    return { lift: 2 - 2 * Math.cos((2 * Math.PI * (now - course.appeared)) / BOB_MS), radians: 0, scale: 1 };
  }
  const left = 1 - (now - course.appeared) / CHEER_MS;
  // It swells a little past its size, and settles.
  if (motion === 'cheer' && left > 0) return { lift: 0, radians: 0, scale: 1 + left * left * (2 - 2.8 * left) };
  return undefined;
}
