// Lays the sprites' bitmaps on one canvas, where and when something has changed. It needs no page.
import type { Size } from '../stage.tsx';
import { type Bitmaps, type Canvas, createBitmaps, type Pen, type Traced } from './bitmaps.ts';
import { changedAreas, drawAreas, type Frame, type Print } from './frame.ts';
import { type Course, courseFor, isGliding, opacityOf, pointOn, swayOf } from './motion.ts';
import type { Fonts } from './paint.ts';
import type { Layer, Placing } from './sprite.ts';

export interface Fit {
  readonly size: Size;
  /** Pixels of canvas to one unit of the stage. */
  readonly scale: number;
  readonly fonts: Fonts;
}

type Layered = Placing & { readonly layers: readonly Layer[] };

export interface Showing {
  readonly sprites: readonly Layered[];
  /** The pictures that the last showing didn't have. Any that this one doesn't have are forgotten. */
  readonly traced: readonly Traced[];
  readonly isStill: boolean;
  /** The player prefers reduced motion. */
  readonly isCalm: boolean;
}

/**
 * A stage that is hidden has no fit. One that has left the page keeps only its bitmaps, for the next.
 * To repaint is to trust no bitmap, since the browser may have emptied them.
 */
export type Order = { readonly fit: Fit | undefined } | { readonly show: Showing } | 'leave' | 'repaint';

/** That a stage's first frame is drawn, or that a sprite's `showsMs` is over. */
export type Report = 'drawn' | { readonly shown: string };

/** The time between frames. A bob moves by about a pixel in a gentle one, so more would show nothing new. */
const FRAME_MS = { brisk: 1000 / 30, gentle: 1000 / 15 };
/** A frame is asked for this far ahead, so as not to miss the display's beat. */
const EARLY_MS = 12;

export function createPainter(
  canvas: Canvas,
  newCanvas: () => Canvas,
  report: (report: Report) => void,
): (order: Order) => void {
  const pen = canvas.getContext('2d') as Pen;
  let bitmaps: { readonly scale: number; readonly poseOf: Bitmaps } | undefined;
  let pictures = new Map<string, Traced>();
  let courses = new Map<string, Course>();
  const shown = new WeakSet<Course>();
  let fit: Fit | undefined;
  let showing: Showing | undefined;
  let isDrawn = false;
  let isDue = false;
  /** Nothing, where the canvas can't be trusted to hold it still. */
  let onCanvas: Frame | undefined;
  let drawnAt = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function bitmapsFor({ scale, fonts }: Fit): Bitmaps {
    if (bitmaps?.scale !== scale) bitmaps = { scale, poseOf: createBitmaps(newCanvas, scale, fonts) };
    return bitmaps.poseOf;
  }

  /** Adds it to the frame, and says how soon it needs another. */
  function place(frame: Map<string, Print>, sprite: Layered, on: Showing, to: Fit, now: number): number {
    const course = courses.get(sprite.id) as Course;
    const opacity = opacityOf(sprite, course, now, on.isCalm);
    if (!opacity) {
      if (sprite.showsMs && !shown.has(course)) report({ shown: sprite.id });
      shown.add(course);
      return Infinity;
    }
    const { x, y } = pointOn(course, now);
    let waitMs = isGliding(course, now) ? FRAME_MS.brisk : sprite.showsMs ? FRAME_MS.gentle : Infinity;
    sprite.layers.forEach(({ name, motion }, layer) => {
      const sway = motion && !on.isCalm ? swayOf(motion, course, now, on.isStill) : undefined;
      if (sway) waitMs = Math.min(waitMs, motion === 'bob' ? FRAME_MS.gentle : FRAME_MS.brisk);
      const pose = bitmapsFor(to)(pictures.get(name) as Traced, sway);
      // On whole pixels a bitmap is copied, which is sharper and cheaper than resampling it.
      const [left, top] = [Math.round(x * to.scale), Math.round((y - (sway?.lift ?? 0)) * to.scale)];
      frame.set(`${layer} ${sprite.id}`, { ...pose, x: left + pose.x, y: top + pose.y, opacity });
    });
    return waitMs;
  }

  function draw(): void {
    isDue = false;
    if (!fit || !showing) return;
    const now = performance.now();
    const frame = new Map<string, Print>();
    // Courses are set here, so that nothing plays out while the stage is hidden.
    const before = courses;
    courses = new Map();
    let waitMs = Infinity;
    for (const sprite of showing.sprites) {
      courses.set(sprite.id, courseFor(sprite, before.get(sprite.id), now, showing.isCalm));
      waitMs = Math.min(waitMs, place(frame, sprite, showing, fit, now));
    }
    // Last, since some browsers show a resized canvas blank until it has been drawn on.
    const [width, height] = [Math.round(fit.size.width * fit.scale), Math.round(fit.size.height * fit.scale)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      onCanvas = undefined;
    }
    drawAreas(pen, frame, onCanvas ? changedAreas(onCanvas, frame) : [{ x: 0, y: 0, width, height }]);
    onCanvas = frame;
    drawnAt = now;
    if (waitMs < Infinity) drawAfter(waitMs);
    if (!isDrawn) report('drawn');
    isDrawn = true;
  }

  /** Counted from the last frame. It sleeps meanwhile, since even a frame with nothing in it wakes the compositor. */
  function drawAfter(waitMs: number): void {
    if (isDue) return;
    clearTimeout(timer);
    const leftMs = drawnAt + waitMs - EARLY_MS - performance.now();
    if (leftMs > 0) timer = setTimeout(() => drawAfter(0), leftMs);
    else {
      isDue = true;
      requestAnimationFrame(draw);
    }
  }

  function show(next: Showing): void {
    const depthOf = ({ depth, at }: Placing): number => depth ?? at.y;
    const sprites = [...next.sprites].sort((a, b) => depthOf(a) - depthOf(b));
    for (const picture of next.traced) pictures.set(picture.name, picture);
    const names = sprites.flatMap(({ layers }) => layers.map(({ name }) => name));
    pictures = new Map(names.map((name) => [name, pictures.get(name) as Traced]));
    showing = { ...next, sprites };
  }

  function repaint(): void {
    bitmaps = onCanvas = undefined;
    drawAfter(0);
  }

  canvas.addEventListener('contextrestored', repaint);

  return (order) => {
    if (order === 'repaint') return repaint();
    if (order === 'leave') {
      fit = showing = onCanvas = undefined;
      isDrawn = false;
      courses.clear();
      return;
    }
    if ('show' in order) show(order.show);
    else fit = order.fit;
    drawAfter(FRAME_MS.brisk);
  };
}
