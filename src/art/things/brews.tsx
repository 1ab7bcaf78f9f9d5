import type { Finish, Tint } from '../../sim/career/content/brews.ts';
import type { Ore } from '../../sim/career/content/materials.ts';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, box, line, oval, shape } from '../kit/shapes.tsx';
import { GOODS_ART, glint, ORE_COLOURS } from './goods.tsx';

const DYES: Readonly<Record<Tint, string>> = {
  soot: '#302a30',
  turmeric: '#e8a010',
  sappan: '#c23b42',
  indigo: '#34509a',
  mangosteen: '#7a3474',
};

/** Ink in a well with a quill, or gilding in a pot with a brush. The ore is the metalwork, and lies beside it. */
export function brewArt(finish: Finish, ore: Ore, tint: Tint): Art {
  const [metal, dye] = [ORE_COLOURS[ore], DYES[tint]];
  const vessel =
    finish === 'ink'
      ? [
          shape('M-3-24Q0-43 17-43 13-29-3-24', metal),
          line('M-4-22L11-38', PAINT.walnut),
          shape('M-9-24H1v4q9 2 9 9v6q0 3-3 3h-22q-3 0-3-3v-6q0-7 9-9z', dye),
          box(-11, -27, 14, 5, metal, 2),
          line('M-14-8q-1-7 4-8', PAINT.shine, 2),
        ]
      : [
          line('M0-22l13-18', PAINT.teak, 3),
          shape('M-20-21h36Q15-2 5-2H-9q-10 0-11-19', dye),
          oval(-2, -21, 18, 5.5, dye),
          oval(-2, -21.5, 15.5, 4, metal),
          line('M-9-19v7m6-6v3M1-23l4-6', metal, 3.5),
          glint(-14, -33, PAINT.gold),
          glint(-4, -39, PAINT.gold),
        ];
  return [vessel, at(13, 2, GOODS_ART[ore](), 0.5)];
}
