import { area } from '../kit/buttons.tsx';
import { curtainedWindow, pendant, rug } from '../kit/indoors/fittings.tsx';
import { bottles, steam } from '../kit/indoors/household.tsx';
import { ledge } from '../kit/indoors/woodwork.tsx';
import { flame, Glow } from '../kit/lights.tsx';
import { IRON, PAINT, STEEL } from '../kit/palette.ts';
import { type Art, at, box, dot, line, mirrored, oval, shape, times } from '../kit/shapes.tsx';
import { DECOR_ART } from '../things/decor.tsx';
import { ORE_COLOURS } from '../things/goods.tsx';
import { oven } from '../things/oven.tsx';
import type { Plan } from './room-plan.ts';

const stove = (): Art => [
  oval(0, 0, 54, 4, PAINT.shade),
  box(-48, -42, 96, 42, PAINT.teal, 3),
  mirrored([
    box(5, -29, 37, 24, '#5d9a8a', 3),
    dot(11, -17, 1.8, PAINT.gold),
    dot(24, -35, 2.6, PAINT.cream),
    line('M13-47l2-6m20 6l-2-6', IRON, 2),
    flame(24, -46, 0.55),
  ]),
  box(-51, -47, 102, 6, PAINT.cream, 3),
  at(-24, -53, [
    box(-14, -22, 28, 22, STEEL, 3),
    shape('M-15-22q15-14 30 0z', PAINT.oak),
    line('M-17-14h34M-2-30h4', IRON, 2),
    at(0, -34, steam()),
  ]),
  at(24, -53, [
    line('M-8-12h17', PAINT.gold, 7, '0 8'),
    shape('M-19-11h38Q14 0 0 0t-19-11', IRON),
    line('M18-11l9-4', PAINT.walnut, 3),
  ]),
];

const brazier = (): Art => [
  oval(0, 0, 28, 4, PAINT.shade),
  line('M-20 0l5-30M20 0l-5-30M-18-12h36', IRON, 3),
  shape('M-27-44h54l-6 18h-42z', PAINT.clay),
  line('M-14-34h29', PAINT.lamplight, 4, '0 7'),
  line('M-22-45h45', '#f08a35', 6, '0 5.5'),
  times(4, (i) =>
    at(i * 12 - 20, -44, [line('M-2 4L6-18', PAINT.oak, 1.4), line('M1-4l4-11', PAINT.walnut, 5.5, '0 4.6')]),
  ),
  at(18, -64, steam()),
];

export const KITCHEN: Plan = {
  surfaces: { wall: '#f8e4ac', pattern: 'dots', dado: '#b7d2d4' },
  windowX: 212,
  nookX: 250,
  ownerX: 208,
  spots: () => [
    ['stove', area(14, 92, 108, 96)],
    ['brazier', area(132, 106, 64, 82)],
    ['oven', area(290, 74, 100, 114)],
  ],
  draw: (_, sky) => [
    line('M0 150h400M5 163h400', PAINT.paper, 4, '0 10'),
    rug('#d3a04e'),
    curtainedWindow(212, sky, PAINT.leaf),
    at(72, 56, [
      ledge(46, [at(-16, 0, bottles(PAINT.brick, PAINT.leaf, PAINT.gold)), at(26, 0, DECOR_ART.jar(), 0.6)]),
      line('M-26 4v12M-8 4v20M14 4v26M30 4v20', PAINT.walnut, 1.6),
      dot(-26, 22, 8, ORE_COLOURS.copper),
      oval(-8, 26, 3.5, 5, PAINT.oak),
      line('M13 11l-3 4m5 0l3 4m-5 1l-3 4m5 1l2 5', '#d0362a', 2.6),
      line('M30 12v15', PAINT.paper, 7, '0 7'),
    ]),
    box(328, 11, 24, 90, PAINT.brick),
    line('M331 28h10m-2 12h10m-18 12h10m-2 12h10', PAINT.clay, 3),
    at(68, 186, stove()),
    at(164, 186, brazier()),
    at(340, 186, [oven(), at(0, -52, <Glow radius={40} />)]),
    pendant(296, sky.lampsOn),
  ],
};
