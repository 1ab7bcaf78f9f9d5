import type { Finish, Tint } from '../../sim/career/content/brews.ts';
import type { Ore } from '../../sim/career/content/materials.ts';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, box, dot, line, oval, shape, star } from '../kit/shapes.tsx';
import { GOODS_ART, glint, ORE_COLOURS } from './goods.tsx';

export const DYES: Readonly<Record<Tint, string>> = {
  soot: '#302a30',
  suji: '#4f9a4a',
  turmeric: '#e8a010',
  teak: '#9a5238',
  sappan: '#c23b42',
  annatto: '#ee6f2a',
  indigo: '#34509a',
  coffee: '#5e4028',
  mangosteen: '#7a3474',
  telang: '#6f8fe8',
};

const VESSELS: Readonly<Record<Finish, (metal: string, dye: string) => Art>> = {
  ink: (metal, dye) => [
    shape('M-3-24Q0-43 17-43 13-29-3-24', metal),
    line('M-4-22L11-38', PAINT.walnut),
    shape('M-9-24H1v4q9 2 9 9v6q0 3-3 3h-22q-3 0-3-3v-6q0-7 9-9z', dye),
    box(-11, -27, 14, 5, metal, 2),
    line('M-14-8q-1-7 4-8', PAINT.shine, 2),
  ],
  dye: (metal, dye) => [
    shape('M-16-36h26v30l-6-3-7 4-7-4-6 3z', dye),
    line('M-20-36h34', metal, 3),
    line('M-12-14H7', PAINT.paper, 2, '0 4.5'),
  ],
  wax: (metal, dye) => [line('M-2-22l14-16', dye, 7), dot(-6, -14, 13, dye), star(-6, -14, 7, metal)],
  marbling: (metal, dye) => [
    box(-20, -34, 34, 30, dye, 3),
    line('M-17-26q7-8 14 0t14 0M-17-12q7-8 14 0t14 0', PAINT.paper, 2),
    line('M-17-19q7-8 14 0t14 0', metal, 2.5),
  ],
  gilding: (metal, dye) => [
    line('M0-22l13-18', PAINT.teak, 3),
    shape('M-20-21h36Q15-2 5-2H-9q-10 0-11-19', dye),
    oval(-2, -21, 18, 5.5, dye),
    oval(-2, -21.5, 15.5, 4, metal),
    line('M-9-19v7m6-6v3M1-23l4-6', metal, 3.5),
    glint(-14, -33, PAINT.gold),
    glint(-4, -39, PAINT.gold),
  ],
};

/** The ore is the metalwork. */
export function vesselArt(finish: Finish, ore: Ore, tint: Tint): Art {
  return VESSELS[finish](ORE_COLOURS[ore], DYES[tint]);
}

export function brewArt(finish: Finish, ore: Ore, tint: Tint): Art {
  return [vesselArt(finish, ore, tint), at(13, 2, GOODS_ART[ore](), 0.5)];
}

export function tintArt(tint: Tint): Art {
  return [box(-11, -28, 22, 27, '#e4f4f0', 6), box(-9, -21, 18, 18, DYES[tint], 4), box(-8, -33, 16, 6, PAINT.oak, 2)];
}
