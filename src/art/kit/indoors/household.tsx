import type { VNode } from 'preact';
import { PAINT } from '../palette.ts';
import { type Art, at, box, dot, line, shape } from '../shapes.tsx';
import { framed } from './woodwork.tsx';

export const sunset = (): Art =>
  framed(32, 24, '#f7c98a', [dot(4, -1, 6, PAINT.clay), shape('M-16 12V7l9-10L3 7l6-4 7 5v4z', PAINT.teal)]);

export const steam = (): Art => line('M-3 0q-3-3 0-6t0-6M4-1q-3-3 0-6', '#ffffffcc', 1.4);

export const mug = (): Art => [
  line('M3-7q6 2 0 5', PAINT.teal, 1.5),
  box(-4, -9, 8, 9, PAINT.teal, 2),
  at(0, -11, steam(), 0.7),
];

export function bottle(x: number, colour: string): VNode {
  return at(x, 0, [
    box(-2, -17, 4, 4, PAINT.oak, 1),
    shape('M-2.5-14h5v2Q6-11 6-7v5q0 2-2 2h-8q-2 0-2-2v-5q0-4 3.5-5z', colour),
    box(-3.5, -7.5, 7, 4.5, PAINT.cream, 1),
  ]);
}

/** A row of bottles, centred on the origin. */
export function bottles(...colours: string[]): Art {
  return colours.map((colour, i) => bottle((i - (colours.length - 1) / 2) * 15, colour));
}

/** Centred on the origin. */
export const envelope = (): Art => [
  box(-11, -7, 22, 14, PAINT.paper, 1.5),
  line('M-10-6L0 2l10-8', PAINT.oak),
  dot(0, 2, 2, PAINT.clay),
];

/** Standing on the origin, and steaming. */
export function cup(): Art {
  return [shape('M-4-7h8v4a4 3 0 0 1-8 0z', PAINT.paper), line('M4-6q4 1 0 3M-1-10q-2-2 0-4t0-4', PAINT.paper, 1)];
}
