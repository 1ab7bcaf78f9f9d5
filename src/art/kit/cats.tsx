import { PAINT } from './palette.ts';
import { type Art, at, dot, line, mirrored, oval, shape } from './shapes.tsx';

/** Asleep on the origin. */
export function tabbyCat(coat = '#e59a4c'): Art {
  return [
    oval(2, -5, 11, 5.5, coat),
    shape('M-14-6v-8l4 3h3l4-3v8a5.5 5 0 0 1-11 0', coat),
    line('M11-3q5 4-5 3.5', coat, 3),
    line('M1-10v3m4-3v3m4-2v2M-12.5-6q1 1.5 2.5 0m3 0q1 1.5 2.5 0', PAINT.walnut, 0.8),
  ];
}

export const calicoCat = (): Art => [
  oval(3, -8, 13, 8, PAINT.paper),
  shape('M2-16q12 0 14 8Q4-6 2-16', PAINT.oak),
  line('M15-6q0 6-11 5', PAINT.oak, 4),
  at(-8, -8, [
    oval(0, 0, 8.5, 7, PAINT.paper),
    mirrored([shape('M2-6l6-5v9z', PAINT.oak), line('M2 0q1.7 1.7 3.4 0', PAINT.ink, 0.8)]),
    dot(0, 2.5, 0.9, PAINT.clay),
  ]),
];
