import type { VNode } from 'preact';
import type { Decor } from '../../sim/career/content/rooms.ts';
import { Spines } from '../kit/books.tsx';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, box, dot, line, mirrored, shape, times } from '../kit/shapes.tsx';

export function fish(x: number, y: number, colour: string, scale = 1): VNode {
  return at(x, y, [shape('M-5 0q4-5 8-1l3-2v6L3 1q-4 4-8-1', colour), dot(-2.5, -0.4, 0.6, PAINT.ink)], scale);
}

/** Each stands within about 40 by 44, so that any fits any place. */
export const DECOR_ART: Readonly<Record<Decor, () => Art>> = {
  lamp: () => [
    dot(0, -33, 12, '#ffe9a666'),
    line('M0-20v14l-7 5m7-5l7 5', PAINT.walnut, 2.4),
    shape('M-6-43H6l6 17h-24z', PAINT.gold),
    line('M0-26v8M-3-42l-3 15m9-15l3 15', PAINT.teak),
    line('M-11-25h23', PAINT.clay, 2.4, '0 4.4'),
  ],
  fern: () => [
    mirrored(
      ['M0-14Q1-32 6-39', 'M0-14q6-22 16-16', 'M0-14q14-14 18 0'].map((frond, i) => [
        line(frond, i % 2 ? PAINT.moss : PAINT.leaf, 5, '0 3.6'),
        line(frond, PAINT.moss),
      ]),
    ),
    shape('M-9-14H9Q9 0 4 0h-8q-5 0-5-14', PAINT.indigo),
    line('M-5-8h11', PAINT.cream, 2, '0 5'),
  ],
  ladder: () => [
    line('M-8-9H8M-7-19H7M-6-29H6M-5-38H5', PAINT.oak, 2.4),
    mirrored(line('M10-1L5-42', PAINT.teak, 3)),
    shape('M-4-30h9v17h-9z', PAINT.plum),
    line('M-3-16h7m-7-3h7', PAINT.cream),
  ],
  chest: () => [
    shape('M-18 0v-18q0-10 9-10H9q9 0 9 10V0z', PAINT.teak),
    line('M-17-16h34', PAINT.walnut, 1.6),
    mirrored(box(9, -28, 4, 28, PAINT.gold)),
    box(-3.5, -19, 7, 9, PAINT.gold, 2),
    dot(0, -14.5, 1.3, PAINT.ink),
  ],
  jar: () => [
    shape('M-7 0C-21-20-12-28-6-31l-2-6H8l-2 6c6 3 15 11 1 31z', PAINT.sky),
    line('M-8-37H8M-10-27h20M-8-4H8M-12-15q3-9 6-2t6-1 6 1 6-2', PAINT.indigo, 2),
    line('M-8-9H9', PAINT.paper, 2, '0 4'),
  ],
  bookcase: () => [
    box(-18, -43, 36, 43, PAINT.teak, 2),
    box(-15, -40, 30, 36, PAINT.walnut),
    times(2, (i) => at(-14, -4 - i * 19, <Spines count={4} seed={i * 3} />, 0.78)),
    line('M-16-22h32', PAINT.oak, 2),
  ],
  radio: () => [
    line('M-11 0l2-6M11 0L9-6M8-28l8-13', PAINT.walnut, 2),
    box(-18, -29, 36, 24, PAINT.clay, 6),
    box(-14, -25, 16, 16, PAINT.cream, 3),
    line('M-11-21h10m-10 4h10m-10 4h10', PAINT.oak),
    dot(10, -21, 4, PAINT.lamplight),
    line('M10-21l2-2M7-12h0m6 0h0', PAINT.ink, 2),
  ],
  rocker: () => [
    line('M-15-41l6 26-2 12M9-15l3 12M-11-26h20v11', PAINT.teak, 3),
    line('M-19-6q19 10 37-1', PAINT.walnut, 3),
    line('M-10-36l4 17h17', PAINT.rose, 5.5),
    line('M-9-14h22', PAINT.teak, 2.5),
  ],
  puppet: () => [
    box(-11, -4, 22, 4, PAINT.walnut, 2),
    line('M0-3v-22M-16-20l9 17M16-28L7-3', PAINT.teak),
    shape('M-3-20h6l7 12Q0-5-10-8z', PAINT.brick),
    line('M-6-11H7', PAINT.cream, 1.5, '0 3'),
    line('M-16-20l6 1 3-8H7l4 5 5-6M0-32v12', PAINT.gold, 2),
    shape('M-5-27H5L2-19h-4z', PAINT.gold),
    shape('M-3-37l1-7 4 4q9-5 7 3-1 4-6 5z', PAINT.indigo),
    shape('M-3-38q7 0 5 6l-5 1-5-2 4-2z', PAINT.oak),
    dot(-2, -35, 0.7, PAINT.ink),
  ],
  clock: () => [
    shape('M-10 0v-5h2v-19h-2v-11a10 9 0 0 1 20 0v11H8v19h2v5z', PAINT.teak),
    dot(0, -33, 7.5, PAINT.paper),
    box(-4.5, -22, 9, 17, PAINT.walnut, 3),
    line('M0-38v5l3 2', PAINT.ink, 1.2),
    line('M0-21l1 10', PAINT.gold),
    dot(1, -10, 2.8, PAINT.gold),
  ],
  aquarium: () => [
    line('M-14 0v-10M14 0v-10M-18-10h36', PAINT.teak, 3),
    box(-18, -36, 36, 25, '#8fd0d6', 3),
    line('M-16-13h32', PAINT.straw, 3),
    line('M-12-14q-3-5 0-8t0-6M13-14q2-4-1-7', PAINT.moss, 2),
    line('M-17-36h34', PAINT.teal, 3),
    fish(-2, -21, PAINT.clay),
    fish(9, -29, PAINT.gold, 0.8),
    line('M-6-27h0m2-4h0', PAINT.paper, 1.8),
  ],
  telescope: () => [
    line('M-11 0L0-25 11 0M0-25V-2', PAINT.teak, 2.2),
    at(
      0,
      -28,
      [
        box(-20, -2, 9, 4, PAINT.walnut, 1),
        box(-13, -4, 26, 8, PAINT.indigo, 1),
        box(10, -5.5, 8, 11, PAINT.gold, 1.5),
        line('M-9-3v6', PAINT.gold, 2),
      ],
      1,
      -28,
    ),
    dot(0, -25, 2.4, PAINT.gold),
  ],
};
