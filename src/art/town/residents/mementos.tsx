import type { VNode } from 'preact';
import type { ResidentId } from '../../../sim/career/content/residents.ts';
import { BookPile } from '../../kit/books.tsx';
import { envelope } from '../../kit/indoors/household.tsx';
import { framed } from '../../kit/indoors/woodwork.tsx';
import { flame } from '../../kit/lights.tsx';
import { IRON, PAINT, STEEL } from '../../kit/palette.ts';
import { type Art, at, box, dot, heart, line, mirrored, oval, shape, times, words } from '../../kit/shapes.tsx';
import { dishArt } from '../../things/dishes.tsx';
import { GOODS_ART, glint, ORE_COLOURS } from '../../things/goods.tsx';
import { pawn } from './pastimes.tsx';

/** Stands on a table, within 56 by 44. */
type Memento = (mended: boolean) => Art;

function scrap(x: number, y: number, degrees: number): VNode {
  const torn = shape('M-7-6l5 1 4-2 5 2-1 5 1 6-6-1-4 1-4-1 1-5z', PAINT.paper);
  return at(x, y, [torn, line('M-4-2h8m-8 3h6', PAINT.oak, 0.8)], 1, degrees);
}

function blade(degrees: number): VNode {
  return at(0, 0, [shape('M-2 6Q-4-10 0-22L2 6z', STEEL), line('M0 7a4 4.5 0 1 0 .1 0', PAINT.brick, 2)], 1, degrees);
}

const plate = (): VNode[] => [oval(0, -4, 13, 4, PAINT.paper), oval(0, -4.5, 8, 2, PAINT.cream)];

/** What each resident's story is about, before and after it has been seen through. */
export const MEMENTOS: Readonly<Record<ResidentId, Memento>> = {
  sari: (mended) =>
    mended
      ? [
          at(5, -22, GOODS_ART.bookmark(), 0.6),
          box(-13, -29, 26, 29, PAINT.plum, 2),
          line('M-9-29V0', PAINT.shade, 2),
          heart(2, -15, 5, PAINT.rose),
        ]
      : mirrored([
          shape('M0-17L22-3l-5 3L0-10z', PAINT.paper),
          line('M0-18L23-4', PAINT.plum, 3),
          line('M1-13L18-2', PAINT.straw, 0.6),
        ]),
  bayu: (mended) => [
    at(mended ? -13 : 0, 0, [
      shape('M-13-28q7 3 13 0t13 0V0H-13z', PAINT.sky),
      words(0, -17, 'abc', 10, PAINT.paper),
      shape('M-13-8q4-3 9 0t8 0 9 0v8h-26z', '#4f8aa6'),
    ]),
    mended ? at(15, 2, GOODS_ART.mendedBook(), 0.85) : oval(12, 0, 12, 1.5, PAINT.sky),
  ],
  ningsih: (mended) => [
    at(-15, 0, [
      shape('M-10 0q-3-16 4-24l-3-5H9l-3 5q7 8 4 24z', PAINT.cream),
      line('M-6-24H6M0-5v-12m0 4l-3-3m3 3l3-3M0-9l-3-3m3 3l3-3', PAINT.oak, 1.2),
    ]),
    mended ? at(13, 3, GOODS_ART.journal(), 0.9) : [scrap(12, -17, 14), scrap(4, -6, -12), scrap(19, -6, 8)],
  ],
  darto: (mended) => [
    at(
      -13,
      -13,
      framed(
        20,
        19,
        PAINT.straw,
        mirrored([
          oval(5, 8, 4.5, 5, PAINT.walnut),
          dot(5, -1, 3.4, PAINT.oak),
          shape('M1-2a4 4 0 0 1 8 0z', PAINT.gold),
        ]),
      ),
    ),
    at(15, 0, [
      line('M-4-23a4 5 0 1 1 8 0', IRON, 1.5),
      box(-6.5, -20, 13, 17, mended ? '#ffe08a' : STEEL, 4),
      mended && flame(0, -5, 0.7),
      shape('M-8-19l5-5h6l5 5zM-7-4H7l1 4H-8z', IRON),
    ]),
    mended && at(2, 2, GOODS_ART.copper(), 0.4),
  ],
  laras: (mended) => [
    mended
      ? at(-6, 3, GOODS_ART.journal(), 0.9)
      : [scrap(-15, -6, -20), scrap(-2, -16, 25), scrap(1, -6, 5), scrap(16, -6, 70)],
    mended && [line('M16-22v-12l9-3v12', PAINT.ink, 1.3), line('M14.5-22h0m9-3h0', PAINT.ink, 4.5)],
  ],
  togar: (mended) =>
    mended
      ? at(0, -16, [blade(-22), blade(22), dot(0, 0, 1.8, IRON), glint(14, -18)])
      : [box(-24, -4, 48, 4, PAINT.paper, 2), at(2, -8, blade(82))],
  meilan: (mended) =>
    at(
      0,
      -18,
      framed(44, 30, mended ? '#f7b06a' : PAINT.paper, [
        mended && [box(-22, -15, 44, 7, PAINT.plum), box(-22, -8, 44, 6, PAINT.rose)],
        dot(7, 1, 6, mended ? PAINT.lamplight : PAINT.cream),
        shape('M-22 15V7l12-12L4 9l8-5 10 6v5z', PAINT.teal),
      ]),
    ),
  yusuf: (mended) => {
    const tube = [
      box(-18, -3, 12, 6, PAINT.gold, 1),
      box(-8, -4.5, 22, 9, PAINT.rose, 1.5),
      box(13, -5.5, 4, 11, PAINT.gold, 1),
    ];
    return mended
      ? [
          line('M-10 0L0-22 10 0', PAINT.walnut, 2),
          at(0, -26, [tube, box(-3, -5.5, 5, 12, ORE_COLOURS.copper, 1)], 1, -25),
          glint(24, -40, PAINT.gold),
        ]
      : [line('M9 0l8-22 8 22', PAINT.walnut, 2), at(-9, -5.5, tube)];
  },
  wulan: (mended) => [
    mirrored(line('M0-36h25M23-36V0', PAINT.teak, 2.5)),
    box(-19, -38, 38, 33, mended ? PAINT.indigo : PAINT.paper, 1.5),
    [-26, -11].map((y) => [
      line(
        `M-15 ${y}h30${times(7, (i) => `M${i * 4 - 12} ${y}v${-5 - (i % 3)}`).join('')}`,
        mended ? PAINT.gold : PAINT.straw,
        1.4,
      ),
      line(`M-16 ${y + 3.5}q4-2 8 0t8 0 8 0 8 0`, mended ? PAINT.paper : PAINT.straw, 0.8),
    ]),
  ],
  made: (mended) => [
    box(-25, -5, 34, 5, PAINT.cream),
    times(4, (i) => box(i * 8.5 - 25, -5, 4.25, 5, PAINT.walnut)),
    at(-17, -5, pawn(PAINT.paper)),
    mended
      ? [at(0, -5, pawn(PAINT.ink)), at(18, -10, envelope(), 0.9, -70)]
      : [at(-8, -9, pawn(PAINT.ink), 1, 100), at(19, 1, GOODS_ART.damagedBook(), 0.55)],
  ],
  rina: (mended) =>
    at(
      0,
      -17,
      framed(
        36,
        28,
        PAINT.cream,
        mended && [
          box(-15, -11, 30, 22, PAINT.straw, 1),
          line('M-9-11v22M-15 6h30', PAINT.clay, 1),
          words(3, -3, 'Rina', 8, PAINT.ink),
        ],
      ),
    ),
  obet: (mended) => [
    mended && at(10, -10, GOODS_ART.bookmark(), 0.5),
    at(10, 0, <BookPile count={2} seed={2} />, 1.4),
    box(-22, -26, 15, 26, PAINT.ink, 2.5),
    box(-20.5, -23.5, 12, 20, PAINT.sky, 1),
    mended ? heart(-14.5, -13, 4) : [line('M-18-8v-2', PAINT.ink, 2), line('M-14.5-8v-5M-11-8v-8', PAINT.shine, 2)],
  ],
  aminah: (mended) =>
    [-14, 14].map((x) => at(x, 0, mended ? at(0, 1, dishArt('sweetPotato', 'grilled', 'pandan'), 0.6) : plate())),
  daeng: (mended) => [
    box(-12, -28, 24, 19, PAINT.brick, 5),
    box(-9, -25, 18, 15, PAINT.rose, 3),
    mended && [line('M0-21a5.5 5.5 0 1 0 .1 0', ORE_COLOURS.gold, 2.4), glint(7, -22)],
    box(-13, -11, 26, 11, PAINT.brick, 2),
    box(-2, -11, 4, 4, PAINT.gold, 1),
  ],
  tiur: (mended) =>
    mended
      ? [box(-13, -4, 26, 4, PAINT.plum, 2), at(0, -2, GOODS_ART.diamond(), 0.7)]
      : [
          at(
            0,
            -18,
            framed(44, 30, PAINT.straw, [
              shape('M-22-5q14-8 24-2t20-2v24h-44z', PAINT.oak),
              shape('M-22 4q14-6 24-1t20-3v15h-44z', IRON),
              words(6, 8, '?', 11, ORE_COLOURS.diamond),
            ]),
          ),
        ],
  arif: (mended) => [
    at(mended ? -9 : 0, 0, [
      box(-9, -33, 18, 20, PAINT.paper),
      mended && line('M-6-29H6M-6-26H6M-6-23H3', PAINT.ink, 0.7),
      shape('M-13-17h26l4 17h-34z', PAINT.teal),
      line('M-16-17h32', IRON, 3.5),
      line('M-10-9h21M-12-4h25', PAINT.paper, 2.4, '0 4'),
    ]),
    mended && at(19, 2, GOODS_ART.gildedEdition(), 0.6),
  ],
};
