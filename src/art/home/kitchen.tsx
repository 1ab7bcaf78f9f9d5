import type { Appliance } from '../../sim/career/content/dishes.ts';
import { area } from '../kit/buttons.tsx';
import { curtainedWindow, pendant, rug } from '../kit/indoors/fittings.tsx';
import { steam } from '../kit/indoors/household.tsx';
import { ledge, trestle } from '../kit/indoors/woodwork.tsx';
import { flame, Glow } from '../kit/lights.tsx';
import { IRON, PAINT, STEEL } from '../kit/palette.ts';
import { type Art, at, box, dot, line, mirrored, oval, shape, times } from '../kit/shapes.tsx';
import { APPLIANCE_ART } from '../things/appliances.tsx';
import { dishArt } from '../things/dishes.tsx';
import { GOODS_ART } from '../things/goods.tsx';
import { oven } from '../things/oven.tsx';
import type { Belongings, Plan } from './room-plan.ts';

export const steamer = (): Art => [
  box(-14, -22, 28, 22, STEEL, 3),
  shape('M-15-22q15-14 30 0z', PAINT.oak),
  line('M-17-14h34M-2-30h4', IRON, 2),
  at(0, -34, steam()),
];

export const wok = (): Art => [
  line('M-8-12h17', PAINT.gold, 7, '0 8'),
  shape('M-19-11h38Q14 0 0 0t-19-11', IRON),
  line('M18-11l9-4', PAINT.walnut, 3),
];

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
  at(-24, -53, steamer()),
  at(24, -53, wok()),
];

/** Until it is bought, it is only a wish. */
const appliance = ({ appliances }: Belongings, id: Appliance): Art => (
  <g opacity={appliances.includes(id) ? 1 : 0.3}>{APPLIANCE_ART[id]()}</g>
);

export const brazier = (): Art => [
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
  nookX: 254,
  ownerX: 150,
  spots: () => [
    ['processor', area(56, 14, 54, 62)],
    ['recipeBook', area(112, 14, 54, 62)],
    ['fridge', area(2, 78, 54, 110)],
    ['stove', area(58, 104, 84, 84)],
    ['brazier', area(160, 112, 56, 76)],
    ['oven', area(290, 74, 100, 114)],
    ['counter', area(222, 190, 100, 66)],
  ],
  draw: (has, sky) => [
    line('M0 150h400M5 163h400', PAINT.paper, 4, '0 10'),
    rug('#d3a04e'),
    curtainedWindow(212, sky, PAINT.leaf),
    at(110, 76, ledge(50, [at(-27, 0, appliance(has, 'processor')), at(29, 2, GOODS_ART.journal(), 0.9)])),
    at(31, 186, appliance(has, 'fridge'), 2.1),
    box(328, 11, 24, 90, PAINT.brick),
    line('M331 28h10m-2 12h10m-18 12h10m-2 12h10', PAINT.clay, 3),
    at(100, 186, stove(), 0.82),
    at(188, 186, brazier(), 0.9),
    at(340, 186, [oven(), at(0, -52, <Glow radius={40} />)]),
    at(272, 256, [
      trestle(92, 30),
      box(-40, -31, 80, 12, PAINT.paper, 2),
      has.treat && at(-24, -29, dishArt(has.treat.base, has.treat.way, has.treat.flavour), 0.8),
    ]),
    pendant(296, sky.lampsOn),
  ],
};
