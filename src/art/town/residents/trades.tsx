import type { Hobby } from '../../../sim/career/content/residents.ts';
import { bottles } from '../../kit/indoors/household.tsx';
import { framed, ledge } from '../../kit/indoors/woodwork.tsx';
import { IRON, PAINT, STEEL } from '../../kit/palette.ts';
import { at, box, dot, line, mirrored, shape, times } from '../../kit/shapes.tsx';
import { DECOR_ART, fish } from '../../things/decor.tsx';
import { GOODS_ART } from '../../things/goods.tsx';
import { oven } from '../../things/oven.tsx';
import { PASTRY_ART } from '../../things/pastries.tsx';
import type { Furnishing } from './furnishing.ts';

/** The homes of those whose hobby is a trade. */
export const TRADES: Readonly<Partial<Record<Hobby, Furnishing>>> = {
  fisher: {
    colour: '#4f8aa6',
    hung: () => [
      line(
        'M-44-22Q0 64 44-22 0 36-44-22 0 8 44-22M-30-14l34 34M-10-8l28 22M12-8l18 8M30-14L-4 20M10-8l-28 22M-12-8l-18 8',
        PAINT.teak,
      ),
      line('M-44-22Q0 8 44-22', PAINT.clay, 6, '0 18.5'),
      fish(-12, 6, PAINT.teal, 2),
      fish(16, 14, PAINT.gold, 1.7),
    ],
    standing: () => [
      line('M-38-20q-2-50 14-78M-32-20q2-40 22-62', PAINT.walnut, 2),
      line('M-24-98v30', PAINT.paper),
      dot(-24, -66, 3, PAINT.clay),
      shape('M-52-30h34l-4 30h-26z', PAINT.oak),
      line('M-50-23h30m-28 8h27m-26 8h24', PAINT.teak, 2, '3 4'),
      at(24, 0, DECOR_ART.aquarium(), 1.8),
    ],
    token: () => [
      shape('M-20-11h42L13 0h-27z', PAINT.brick),
      shape('M0-13v-29q16 12 18 29zM-3-13v-22l-13 22z', PAINT.paper),
      line('M-1-11v-32M-16-7h33', PAINT.walnut, 1.4),
    ],
  },
  barber: {
    colour: PAINT.brick,
    hung: () => [
      at(10, 0, framed(44, 46, '#cfe4e4', line('M-14 0L0-16m-10 24L8-12', PAINT.paper, 2))),
      box(-38, -22, 12, 44, PAINT.paper),
      times(4, (i) => line(`M-37 ${i * 10 - 12}l10-6`, i % 2 ? PAINT.indigo : PAINT.clay, 3.5)),
      line('M-37-23h10m-10 46h10', PAINT.gold, 5),
    ],
    standing: () => [
      line('M0-4v-24M-22-2h44M0-72v-12M-14-14h28', STEEL, 6),
      box(-13, -93, 26, 12, PAINT.brick, 5),
      box(-26, -77, 52, 46, PAINT.brick, 12),
      line('M-12-64h25m-25 12h25', PAINT.walnut, 3, '0 12'),
      box(-29, -38, 58, 15, PAINT.clay, 6),
      mirrored([line('M32-48v14l-5 6', STEEL, 3), box(25, -54, 15, 7, PAINT.walnut, 3)]),
      shape('M8-78h14v26H8z', PAINT.paper),
    ],
    token: () => [
      at(-8, 0, bottles(PAINT.teal, PAINT.plum), 1.1),
      line('M13-7l8-22M21-7l-8-22M13-7a3 3 0 1 0 .1 0M21-7a3 3 0 1 0 .1 0', IRON, 1.6),
    ],
  },
  baker: {
    colour: '#d2806e',
    hung: () =>
      at(
        0,
        14,
        ledge(
          46,
          [PASTRY_ART.bun, PASTRY_ART.pie, PASTRY_ART.bun].map((bake, i) => at(i * 30 - 30, 3, bake(), 0.72)),
        ),
      ),
    standing: oven,
    token: PASTRY_ART.cake,
  },
  miner: {
    colour: '#7a6a8a',
    hung: () => framed(70, 46, PAINT.cream, at(0, 21, mirrored(at(4, 0, GOODS_ART.ironPick())))),
    standing: () => [
      (['copper', 'gold', 'iron'] as const).map((ore, i) => at(i * 25 - 25, i % 2 ? -50 : -43, GOODS_ART[ore](), 1.05)),
      shape('M-46-52h92L36-12h-72z', PAINT.brick),
      line('M-47-52h94M-52-1H52', IRON, 5),
      line('M-36-43h73', PAINT.straw, 2.5, '0 12'),
      mirrored([dot(22, -13, 11, PAINT.ink), dot(22, -13, 4, STEEL)]),
    ],
    token: GOODS_ART.lantern,
  },
};
