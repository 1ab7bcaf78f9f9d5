import type { VNode } from 'preact';
import { PAINT } from './palette.ts';
import { type Art, at, line, times } from './shapes.tsx';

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

/** Kawung petals, in rows to the right of the origin and below it. */
export function batik(across: number, down: number): VNode {
  const petals = (i: number): string =>
    `M${(i % across) * 12} ${Math.floor(i / across) * 11}m-3-3l1.5 1.5m3 3l1.5 1.5m0-6l-1.5 1.5m-3 3l-1.5 1.5`;
  return line(times(across * down, petals).join(''), PAINT.cream, 1.8);
}
