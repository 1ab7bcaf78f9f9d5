import type { ComponentChildren, VNode } from 'preact';
import { Glow } from '../kit/lamp.tsx';
import { cycle, PAINT } from '../kit/palette.ts';
import { at, box, line, mirrored, oval, shape, times } from '../kit/shapes.tsx';
import type { Size } from '../kit/stage.tsx';
import { Figure } from '../people/figure.tsx';
import type { Mood } from '../people/head.tsx';
import type { Looks } from '../people/looks.ts';

export type Art = ComponentChildren;

export const WIDE: Size = { width: 400, height: 260 };

export const STEEL = '#8d979f';

export const BRIGHTS: readonly string[] = [PAINT.clay, PAINT.gold, PAINT.teal, PAINT.rose, PAINT.plum];

/** From 0 to 1, evenly but with no visible order. Each `axis` gives a different run. */
export function spread(index: number, axis: 0 | 1): number {
  return ((index + 1) * (axis ? 0.5698 + index * 0.031 : 0.618)) % 1;
}

/** A path that repeats `mark` here and there over a band of the picture. */
export function scatter(count: number, top: number, height: number, mark: string): string {
  return times(count, (i) => `M${spread(i, 0) * 400} ${top + spread(i, 1) * height}${mark}`).join('');
}

/** A path that repeats `mark` in steps from a point. */
export function repeat(count: number, x: number, y: number, dx: number, dy: number, mark: string): string {
  return times(count, (i) => `M${x + i * dx} ${y + i * dy}${mark}`).join('');
}

export function row(count: number, x: number, y: number, step: number, draw: (index: number) => Art, scale = 1): Art {
  return times(count, (i) => at(x + i * step, y, draw(i), scale));
}

export function glow(x: number, y: number, radius: number): VNode {
  return at(x, y, <Glow radius={radius} />);
}

export function person(x: number, y: number, looks: Looks, scale: number, mood: Mood = 'content'): VNode {
  return at(x, y, <Figure looks={looks} mood={mood} />, scale);
}

/** A small creature's, about 14 across. */
export function face(ink: string = PAINT.ink): Art {
  return [
    mirrored([oval(4, 0, 1.3, 1.6, ink), oval(7, 3.4, 2, 1.3, '#e2604a66')]),
    line('M-2 3.4q2 2.2 4 0', ink, 0.9),
  ];
}

export function sparkle(x: number, y: number, radius: number, fill: string = PAINT.lamplight): VNode {
  return at(x, y, shape('M0-5Q1-1 5 0 1 1 0 5-1 1-5 0-1-1 0-5', fill), radius / 5);
}

/** Things hung along a cord that sags from the origin to `width` on its right. */
export function garland(width: number, sag: number, count: number, draw: (index: number) => Art): Art {
  return [
    line(`M0 0q${width / 2} ${sag * 2} ${width} 0`, PAINT.walnut, 0.7),
    times(count, (i) => {
      const along = (i + 0.5) / count;
      return at(along * width, sag * 4 * along * (1 - along), draw(i));
    }),
  ];
}

export function pennant(index: number): Art {
  return shape('M-4 0h8L0 9z', cycle(BRIGHTS, index));
}

/** Of paper, hanging from the origin. */
export function lantern(index: number): Art {
  return [
    glow(0, 8, 20),
    box(-2.5, 0, 5, 15, PAINT.walnut, 1),
    oval(0, 7.5, 6.5, 6, cycle(['#ffb24e', '#f4805a', '#ffd970'], index)),
    oval(0, 7.5, 3, 5.6, '#fff6cf99'),
  ];
}

/** A miner's, hanging from the origin. */
export function oilLamp(): Art {
  return [
    glow(0, 13, 58),
    line('M0 0v6', PAINT.ink),
    box(-4.5, 8, 9, 11, PAINT.lamplight, 3),
    shape('M-6 9q6-8 12 0zM-5 18H5v3H-5z', PAINT.brick),
  ];
}

export function openBook(cover: string): Art {
  return mirrored([
    shape('M0 1l11-2v-12L0-10z', cover),
    shape('M0-1q4-3 9.5-2v-12Q4-16 0-12z', PAINT.paper),
    line('M2-10l5-2M2-7l5-2', PAINT.oak, 0.7),
  ]);
}

/** Asleep on the origin. */
export function cat(coat = '#e59a4c'): Art {
  return [
    oval(2, -5, 11, 5.5, coat),
    shape('M-14-6v-8l4 3h3l4-3v8a5.5 5 0 0 1-11 0', coat),
    line('M11-3q5 4-5 3.5', coat, 3),
    line('M1-10v3m4-3v3m4-2v2M-12.5-6q1 1.5 2.5 0m3 0q1 1.5 2.5 0', PAINT.walnut, 0.8),
  ];
}

/** Standing on the origin, and steaming. */
export function cup(): Art {
  return [shape('M-4-7h8v4a4 3 0 0 1-8 0z', PAINT.paper), line('M4-6q4 1 0 3M-1-10q-2-2 0-4t0-4', PAINT.paper, 1)];
}

export function table(width: number, height: number): Art {
  const half = width / 2;
  return [
    oval(0, 0, half + 4, 4, PAINT.shade),
    mirrored(line(`M${half - 7} 0v${3 - height}M0 ${-height / 3}h${half - 7}`, PAINT.walnut, 4)),
    box(-half, -height, width, 7, PAINT.oak, 3),
  ];
}

export function crate(): Art {
  return [box(-15, -26, 30, 26, PAINT.oak, 2), line('M-13-24h26v22h-26zl26 22', PAINT.teak, 2.5)];
}
