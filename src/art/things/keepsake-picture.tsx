import type { VNode } from 'preact';
import type { HiddenPlace } from '../../sim/career/content/mine-levels.ts';
import type { Landmark } from '../../sim/career/content/villages.ts';
import { icon } from '../kit/icon.tsx';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, box, dot, line, mirrored, oval, shape, sparkle, times } from '../kit/shapes.tsx';

export type Find = HiddenPlace | Landmark;

/** The picture of a place, and where in it the keepsake lies. */
export type Discovery = readonly [draw: () => Art, x: number, y: number];

const { brick, clay, cream, gold, ink, oak, paper, shine, straw, teak, teal, walnut } = PAINT;

/** Each is centred on the origin, and about 40 across. */
export const KEEPSAKES: Readonly<Record<Find, () => Art>> = {
  grove: () => [
    dot(0, 0, 21, '#7fe8c044'),
    shape('M-12 12Q-18-14 16-16 18 16-12 12', '#4fc79a'),
    line('M-17 17L9-9M-6 6v-10M-6 6H4M1-1v-8M1-1h8', '#d8ffe0', 1.4),
    sparkle(-13, -14, 4, gold),
  ],
  catacombs: () => [
    line('M-13 0Q-24-20-4-19T-13 0', teak, 1.3),
    at(
      1,
      4,
      [
        box(-19, -10, 38, 21, '#b98428', 7),
        box(-17.5, -9, 35, 18, gold, 6),
        dot(-12, 0, 2, walnut),
        line('M-5-3h17M-5 3H6', walnut, 1.8),
      ],
      1,
      12,
    ),
  ],
  bones: () => [
    shape('M-14-13q11-9 23-2Q16 6-8 21-3 4-14-13', oak),
    shape('M-11.5-11q9-6 19-2Q13 4-5 17-2 2-11.5-11', paper),
    line('M-12-13q10-6 20-2', straw, 5),
    line('M4-6Q5 2 1 7', straw, 1.2),
  ],
  bunker: () => [
    box(-21, -14, 42, 28, teal, 3),
    box(-17, -11, 34, 17, cream, 2),
    line('M-13-7h26', clay, 1.6),
    box(-12, -4, 24, 8, ink, 4),
    mirrored(dot(8, 0, 2.5, paper)),
    shape('M-12 14l3-6H9l3 6z', shine),
  ],
  barn: () => [
    line('M-6-10v-9H6v9', brick, 3.5),
    dot(0, 16, 4, walnut),
    shape('M-9-12H9q3 0 6 26-15 4-30 0 3-26 6-26', gold),
    line('M-14 10q14 3 28 0', teak, 1.5),
    line('M-6-7L-8 5', shine, 2.5),
  ],
  granary: () => [
    times(4, (i) =>
      at(
        -15,
        4,
        [box(-5, -4.5, 41, 9, i % 2 ? straw : oak, 2), line('M5-1h27M5 2h24', walnut, 0.8, '2 2')],
        1,
        i * 15 - 32,
      ),
    ),
    line('M-15 4q-7 8-2 14', brick, 1.5),
    dot(-15, 4, 2, brick),
  ],
  workshop: () => [
    oval(0, -14, 8, 7, teak),
    shape('M-3-10h6L6 0H-6z', teak),
    box(-14, -2, 28, 19, oak, 3),
    box(-12, 17, 24, 3, ink, 1),
    line('M4 3q-8-3-8 1t4 3.5 4 3.5-8 1', walnut, 2),
    line('M-4-16l2-2', shine, 2),
  ],
};

export function KeepsakePicture({ place }: { readonly place: Find }): VNode {
  return icon(KEEPSAKES[place]());
}
