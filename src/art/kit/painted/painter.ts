// Keeps a bitmap of each picture, and lays them on one canvas for as long as anything moves. It needs no page.
import type { Area, Size } from '../stage.tsx';
import { type Course, courseFor, isGliding, opacityOf, pointOn, swayOf } from './motion.ts';
import { type Fonts, paint } from './paint.ts';
import type { Shape } from './paintable.ts';
import type { Layer, Placing } from './sprite.ts';

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

export interface Traced {
  readonly name: string;
  readonly box: Area;
  readonly shapes: readonly Shape[];
}

export interface Fit {
  readonly size: Size;
  /** Pixels of canvas to one unit of the stage. */
  readonly scale: number;
  readonly fonts: Fonts;
}

export interface Showing {
  readonly sprites: readonly (Placing & { readonly layers: readonly Layer[] })[];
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

type Pen = CanvasRenderingContext2D;

export function createPainter(
  canvas: Canvas,
  newCanvas: () => Canvas,
  report: (report: Report) => void,
): (order: Order) => void {
  const pen = canvas.getContext('2d') as Pen;
  let bitmaps = new WeakMap<Traced, { readonly scale: number; readonly bitmap: Canvas }>();
  let pictures = new Map<string, Traced>();
  let courses = new Map<string, Course>();
  const shown = new WeakSet<Course>();
  let fit: Fit | undefined;
  let showing: Showing | undefined;
  let isDrawn = false;
  let isDue = false;

  function bitmapOf(picture: Traced, { scale, fonts }: Fit): Canvas {
    const kept = bitmaps.get(picture);
    if (kept?.scale === scale) return kept.bitmap;
    const { box, shapes } = picture;
    const size = { width: Math.ceil(box.width * scale), height: Math.ceil(box.height * scale) };
    const bitmap: Canvas = Object.assign(newCanvas(), size);
    // Asks for main memory: a phone takes back the graphics chip's from a hidden app.
    const own = bitmap.getContext('2d', { willReadFrequently: true }) as Pen;
    own.setTransform(scale, 0, 0, scale, -box.x * scale, -box.y * scale);
    try {
      paint(own, shapes, fonts);
    } catch (refusal) {
      // One picture that is refused mustn't cost the player the whole shop.
      console.error(refusal);
    }
    bitmaps.set(picture, { scale, bitmap });
    return bitmap;
  }

  /** True if it will look otherwise in the next frame. */
  function drawSprite(sprite: Showing['sprites'][number], { isStill, isCalm }: Showing, to: Fit, now: number): boolean {
    const course = courses.get(sprite.id) as Course;
    pen.globalAlpha = opacityOf(sprite, course, now, isCalm);
    if (!pen.globalAlpha) {
      if (sprite.showsMs && !shown.has(course)) report({ shown: sprite.id });
      shown.add(course);
      return false;
    }
    const { x, y } = pointOn(course, now);
    const { scale } = to;
    let moves = isGliding(course, now) || !!sprite.showsMs;
    for (const { name, motion } of sprite.layers) {
      const picture = pictures.get(name) as Traced;
      const sway = motion && !isCalm ? swayOf(motion, course, now, isStill) : undefined;
      // On whole pixels a bitmap is copied, which is sharper and cheaper than resampling it.
      pen.setTransform(1, 0, 0, 1, Math.round(x * scale), Math.round((y - (sway?.lift ?? 0)) * scale));
      if (sway) {
        pen.rotate(sway.radians);
        pen.scale(sway.scale, sway.scale);
        moves = true;
      }
      pen.drawImage(bitmapOf(picture, to), Math.round(picture.box.x * scale), Math.round(picture.box.y * scale));
    }
    return moves;
  }

  function draw(): void {
    isDue = false;
    if (!fit || !showing) return;
    // First, since some browsers show a resized canvas blank until it has been drawn on.
    for (const picture of pictures.values()) bitmapOf(picture, fit);
    const [width, height] = [Math.round(fit.size.width * fit.scale), Math.round(fit.size.height * fit.scale)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    const now = performance.now();
    // Courses are set here, so that nothing plays out while the stage is hidden.
    const before = courses;
    courses = new Map();
    for (const sprite of showing.sprites) {
      courses.set(sprite.id, courseFor(sprite, before.get(sprite.id), now, showing.isCalm));
      if (drawSprite(sprite, showing, fit, now)) drawSoon();
    }
    if (!isDrawn) report('drawn');
    isDrawn = true;
  }

  function drawSoon(): void {
    if (!isDue) requestAnimationFrame(draw);
    isDue = true;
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
    bitmaps = new WeakMap();
    drawSoon();
  }

  canvas.addEventListener('contextrestored', repaint);

  return (order) => {
    if (order === 'repaint') return repaint();
    if (order === 'leave') {
      fit = showing = undefined;
      isDrawn = false;
      courses.clear();
      return;
    }
    if ('show' in order) show(order.show);
    else fit = order.fit;
    drawSoon();
  };
}
