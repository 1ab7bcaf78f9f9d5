import type { VNode } from 'preact';
import { Spines } from '../kit/books.tsx';
import { area } from '../kit/buttons.tsx';
import { pendant, rug } from '../kit/indoors/fittings.tsx';
import { bottles } from '../kit/indoors/household.tsx';
import { ledge } from '../kit/indoors/woodwork.tsx';
import { flame, Glow } from '../kit/lights.tsx';
import { cycle, IRON, mix, PAINT } from '../kit/palette.ts';
import { type Art, at, dot, heart, line, oval, shape, star, times } from '../kit/shapes.tsx';
import { DECOR_ART } from '../things/decor.tsx';
import { GOODS_ART } from '../things/goods.tsx';
import type { Plan } from './room-plan.ts';

const ARCH = 'M-32 0v-72a32 32 0 0 1 64 0V0z';
const BREW = '#8f7fe0';
const JARS_SHOWN = 8;

export const cauldron = (brew: string = BREW): Art => [
  oval(0, 0, 40, 5, PAINT.shade),
  at(0, -14, <Glow radius={62} />),
  line('M-22-18l-7 17M22-18l7 17', PAINT.ink, 5),
  line('M-15-1l30-4m0 4l-30-4', PAINT.teak, 4),
  shape('M-28-58C-52-2 52-2 28-58z', '#3d3a48'),
  line('M-27-44q-3 12 6 19', PAINT.shine, 2),
  oval(0, -58, 33, 8, IRON),
  oval(0, -58, 27, 5, brew),
  line('M12-58l16-28', PAINT.oak, 3.5),
  line('M-12-55v9', brew, 4),
  [5, 3, 4, 2].map((size, i) => dot(-18 + (i % 2) * 8, -64 - i * 8, size, mix(brew, PAINT.paper, 0.5))),
  times(3, (i) => flame(i * 11 - 11, -3, i === 1 ? 1.3 : 0.9)),
];

/** A bell jar for each keepsake found, on two shelves. */
function bellJars(count: number): Art {
  const jar = (i: number): VNode =>
    at((i % 4) * 19 - 28.5, i < 4 ? 0 : -32, [
      shape('M-8 0v-13a8 8 0 0 1 16 0V0z', '#e4f4f055'),
      cycle([star, heart, dot], i)(0, -10, 5, cycle([PAINT.gold, PAINT.rose, PAINT.mint, PAINT.sky], i)),
      line('M-7-1H7M0-22h0', PAINT.gold, 2.4),
    ]);
  return [ledge(41), at(0, -32, ledge(41)), times(Math.min(count, JARS_SHOWN), jar)];
}

function passage(open: boolean): Art {
  const tunnel = [
    at(0, -6, shape(ARCH, '#33283a'), 0.7),
    at(0, -14, shape(ARCH, '#3f726e'), 0.4),
    at(0, -32, <Glow radius={30} />),
    line('M-26-3h52M-19-9h38M-12-14h24', '#77696a', 3),
  ];
  const boards = [
    line('M-16-96V-2M0-102V-2M16-96V-2', PAINT.ink),
    line('M-34-72l68 12M-34-28l68-14', PAINT.oak, 9),
    line('M-27-71h0m54 10h0m0 20h0m-54 12h0', PAINT.ink, 2),
  ];
  return [
    line(ARCH, '#b8a494', 12),
    line(ARCH, PAINT.shade, 9, '0 15'),
    shape(ARCH, open ? '#211a26' : PAINT.walnut),
    open ? tunnel : boards,
  ];
}

export const CELLAR: Plan = {
  surfaces: { wall: '#7d6a68', pattern: 'stone', floor: '#b39a80' },
  nookX: 260,
  ownerX: 216,
  spots: ({ keepsakes }) => [
    ['keepsakes', keepsakes > 4 ? area(16, 46, 88, 144) : area(16, 78, 88, 112)],
    ['cauldron', area(118, 94, 84, 96)],
    ['passage', area(302, 52, 80, 126)],
  ],
  draw: (has) => [
    rug(PAINT.plum),
    at(60, 126, bellJars(has.keepsakes)),
    at(60, 188, [oval(0, 0, 22, 2, PAINT.shade), DECOR_ART.chest()], 1.7),
    at(
      200,
      84,
      ledge(66, [
        at(-20, 0, bottles(PAINT.gold, PAINT.clay, PAINT.sky, PAINT.mint, PAINT.rose), 1.1),
        at(28, 0, <Spines count={3} />),
      ]),
    ),
    at(342, 174, passage(has.passageOpen)),
    at(160, 188, cauldron()),
    pendant(120, true),
    at(284, 64, [<Glow radius={54} />, line('M0-14v-40', PAINT.ink), at(0, 14, GOODS_ART.lantern(), 0.75)]),
  ],
};
