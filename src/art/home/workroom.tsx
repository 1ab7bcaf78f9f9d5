import { BookPile, Spines } from '../kit/books.tsx';
import { area } from '../kit/buttons.tsx';
import { curtainedWindow, pendant, rug } from '../kit/indoors/fittings.tsx';
import { bottle, bottles } from '../kit/indoors/household.tsx';
import { table } from '../kit/indoors/woodwork.tsx';
import { tableLamp } from '../kit/lights.tsx';
import { IRON, PAINT } from '../kit/palette.ts';
import { Vine } from '../kit/plant.tsx';
import { type Art, at, box, dot, line, oval, shape, times } from '../kit/shapes.tsx';
import { GOODS_ART } from '../things/goods.tsx';
import type { Plan } from './room-plan.ts';

const store = (): Art => [
  oval(0, 0, 38, 4, PAINT.shade),
  box(-34, -108, 68, 108, PAINT.teak, 3),
  box(-30, -103, 60, 56, PAINT.walnut),
  at(-28, -76, <Spines count={3} seed={2} />),
  at(14, -76, GOODS_ART.rope(), 0.6),
  at(0, -48, bottles(PAINT.mint, PAINT.rose, PAINT.gold, PAINT.sky)),
  line('M-32-75h64M-32-46h64', PAINT.oak, 3),
  times(6, (i) =>
    at((i % 3) * 21 - 21, i < 3 ? -32 : -13, [
      box(-9, -8, 18, 16, PAINT.oak, 2),
      box(-4, -5, 8, 4, PAINT.cream),
      dot(0, 3, 1.6, PAINT.walnut),
    ]),
  ),
];

const smallTable = (): Art =>
  table(35, 42, [
    at(-19, 0, <BookPile count={3} seed={1} />),
    shape('M-5-1l2-7q7-3 11 1 4-4 11-1l2 7z', PAINT.paper),
    line('M-5-1h26M8-1v-5', PAINT.brick, 1.4),
    line('M28-12l3-10', PAINT.walnut, 2),
    bottle(28, PAINT.indigo),
  ]);

const largeTable = (): Art =>
  table(68, 46, [
    // A book press.
    at(-38, 0, [
      at(0, -3, <BookPile count={2} seed={3} />),
      line('M-17-2h34v-26h-34zM-12-15h24', PAINT.walnut, 4),
      line('M0-16v-20m-9 0H9', IRON, 3),
    ]),
    shape('M-12-1h44l3 27-48-2z', PAINT.cream),
    line('M-6 18q6-14 14-6t16-5', PAINT.brick, 1.3, '2 3'),
    line('M23 4l5 5m0-5l-5 5M10 21l4-5 4 5', PAINT.teal, 1.5),
    at(12, 1, GOODS_ART.gildedEdition(), 0.7),
    at(50, 0, tableLamp(PAINT.moss), 1.2),
  ]);

const dustSheet = (): Art => [
  table(68, 46),
  shape(
    'M-68-49l14-2q4-22 20-18l12 17 52 1q10-16 22-8l6 9 11 2 5 36q-14 6-26-1-16 8-32 1-18 7-34 0-14 7-30 0-12 5-26 0z',
    '#e9e2d6',
  ),
  line('M-56-44l-4 26m26-40l2 38M6-44l3 24m39-30l3 30', PAINT.shade, 1.6),
];

export const WORKROOM: Plan = {
  surfaces: { wall: PAINT.cream, pattern: 'dots', dado: PAINT.mint },
  windowX: 176,
  nookX: 214,
  ownerX: 172,
  spots: () => [
    ['store', area(12, 58, 76, 130)],
    ['smallTable', area(98, 110, 78, 78)],
    ['largeTable', area(248, 96, 144, 96)],
  ],
  draw: (has, sky) => [
    rug('#cf8a68'),
    curtainedWindow(176, sky, PAINT.teal),
    // Fresh pages, pegged up to dry.
    line('M262 42q62 20 124 0', PAINT.teak),
    [PAINT.paper, PAINT.rose, PAINT.paper, PAINT.sky, PAINT.paper].map((page, i) =>
      at(
        278 + i * 23,
        54 - (i - 2) ** 2 * 1.4,
        [box(-8, 0, 16, 22, page, 1), line('M-4 7h8m-8 4h8m-8 4h5M0-3v5', PAINT.oak, 1.2)],
        1,
        6 - i * 3,
      ),
    ),
    at(50, 186, store()),
    at(137, 186, smallTable()),
    at(320, 190, has.largeTable ? largeTable() : dustSheet()),
    at(394, 10, <Vine leaves={6} />, 1.3),
    pendant(84, sky.lampsOn),
  ],
};
