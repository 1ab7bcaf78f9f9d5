import type { Hobby } from '../../../sim/career/content/residents.ts';
import { BookPile } from '../../kit/books.tsx';
import { bottle, envelope, sunset } from '../../kit/indoors/household.tsx';
import { framed, ledge, table } from '../../kit/indoors/woodwork.tsx';
import { flame } from '../../kit/lights.tsx';
import { cycle, IRON, PAINT, STEEL } from '../../kit/palette.ts';
import { batik } from '../../kit/patterns.tsx';
import { Plant, Vine } from '../../kit/plant.tsx';
import { type Art, at, box, dot, heart, line, mirrored, oval, shape, star, times } from '../../kit/shapes.tsx';
import { DECOR_ART, fish } from '../../things/decor.tsx';
import type { Furnishing } from './furnishing.ts';

const guitar = (): Art => [
  dot(0, -19, 19, PAINT.gold),
  dot(0, -42, 14, PAINT.gold),
  line('M0-44v-40M-6-15H6', PAINT.walnut, 5),
  box(-4.5, -94, 9, 13, PAINT.teak, 2),
  dot(0, -35, 6, PAINT.ink),
  line('M-1-15v-72m2 0v72', PAINT.cream, 0.5),
];

function cloth(colour: string, across: number, down: number): Art {
  return [
    box(-across * 6 - 2, 0, across * 12 + 4, down * 11 + 6, colour, 2),
    at(6 - across * 6, 9, batik(across, down)),
  ];
}

export function pawn(colour: string): Art {
  return [shape('M-5 0q4-4 3-10h4Q1-4 5 0z', colour), line('M-3-9h6', colour, 1.5), dot(0, -13, 3.4, colour)];
}

function bicycle(): Art {
  return [
    mirrored([
      line('M32-42a20 20 0 1 0 .1 0', PAINT.ink, 3.5),
      line('M14-22h36M32-40v36M19-35L45-9m0-26L19-9', STEEL, 0.7),
    ]),
    line('M-32-22h28l-11-32zM-4-22l27-31h-38M32-22L20-63', PAINT.clay, 3.5),
    line('M-23-59h14M12-65h10q8 0 6 6', PAINT.walnut, 4),
    dot(-4, -22, 4.5, IRON),
    at(-38, -52, envelope(), 0.8, -10),
    box(-50, -50, 24, 20, PAINT.gold, 4),
    line('M-50-42h24', PAINT.teak, 1.5),
  ];
}

/** The homes of those whose hobby is an art or a pastime. */
export const PASTIMES: Readonly<Partial<Record<Hobby, Furnishing>>> = {
  gardener: {
    colour: PAINT.leaf,
    hung: () =>
      at(
        0,
        6,
        ledge(
          44,
          times(3, (i) =>
            at(
              i * 30 - 30,
              0,
              [<Plant pot={cycle([PAINT.clay, PAINT.gold, PAINT.sky], i)} />, at(9, 0, <Vine leaves={4 + i} />, 1.3)],
              0.75,
            ),
          ),
        ),
      ),
    standing: () => [
      at(-24, -8, table(26, 30, at(0, 0, DECOR_ART.fern(), 1.4))),
      at(
        32,
        0,
        [
          line('M0-20v-52', PAINT.moss, 2.5),
          <Plant pot={PAINT.teal} />,
          at(0, -74, [
            times(10, (i) => at(0, 0, oval(0, -11, 4, 6, PAINT.gold), 1, i * 36)),
            dot(0, 0, 7, PAINT.walnut),
          ]),
        ],
        1.1,
      ),
      at(-4, 12, <Plant />),
    ],
    token: () => [
      line('M8-20q16 2 2 15M-8-6l-11-14', PAINT.teal, 3),
      box(-10, -24, 21, 24, PAINT.teal, 4),
      line('M-22-18l5-5', PAINT.gold, 3),
      heart(0, -12, 4, PAINT.cream),
    ],
  },
  musician: {
    colour: PAINT.plum,
    // An angklung.
    hung: () => [
      line('M-38 24h76M-38-12h76M-36 24v-44M36 24v-44', PAINT.teak, 3),
      times(6, (i) => [
        box(i * 11 - 31, i * 4 - 24, 7, 45 - i * 4, PAINT.oak, 3),
        line(`M${i * 11 - 30} 8h5`, PAINT.brick, 2),
      ]),
    ],
    standing: () => [
      at(-26, 0, guitar(), 1, -8),
      at(28, 4, [
        shape('M-15-46Q-26-20-12 0h24q14-20 3-46z', PAINT.teak),
        line('M-14-44l5 42 5-42L0-2l4-42 5 42 5-42', PAINT.cream),
        oval(0, -46, 16, 5, PAINT.cream),
      ]),
      line('M22-66v-16l14-4v16', PAINT.ink, 1.6),
      line('M20-66h0m14-4h0', PAINT.ink, 6),
    ],
    token: DECOR_ART.radio,
  },
  painter: {
    colour: PAINT.clay,
    hung: () => [
      at(-22, -6, framed(30, 36, PAINT.indigo, [fish(0, -7, PAINT.gold, 1.8), fish(2, 8, PAINT.rose, 1.4)])),
      at(24, 6, framed(30, 28, PAINT.paper, at(0, 12, <Plant />, 0.55))),
    ],
    standing: () => [
      line('M-26 0L0-98 26 0M0-90V-8', PAINT.teak, 4),
      at(0, -60, sunset(), 1.8),
      line('M-36-31h72', PAINT.oak, 4),
      [PAINT.clay, PAINT.sky, PAINT.gold].map((paint, i) =>
        at(i * 16 + 16, 10 - i * 3, [oval(-4, 0, 10, 2.5, paint), bottle(0, paint)]),
      ),
    ],
    token: () => [
      [PAINT.clay, PAINT.leaf, PAINT.gold].map((paint, i) =>
        at(0, -4, [line('M0 0v-24', PAINT.teak, 2), oval(0, -28, 2.6, 5, paint)], 1, i * 16 - 16),
      ),
      box(-9, -17, 18, 17, PAINT.sky, 3),
    ],
  },
  batik: {
    colour: PAINT.indigo,
    hung: () => [
      line('M-46-22h92', PAINT.teak, 3),
      [PAINT.brick, PAINT.teal, PAINT.plum].map((dye, i) => at(i * 30 - 30, -24, cloth(dye, 2, 3 + (i % 2)))),
    ],
    // The rack that holds the cloth, and the pan of wax.
    standing: () => [
      mirrored(line('M0-82h50M44-82V-2m-7 0h14', PAINT.teak, 4)),
      at(0, -85, cloth(PAINT.indigo, 6, 5)),
      at(22, 14, [
        shape('M-10-14h20L7 0H-7z', PAINT.clay),
        flame(0, -2, 0.6),
        shape('M-15-21h30Q0-6-15-21', IRON),
        line('M2-22l14-9', PAINT.oak, 2.5),
      ]),
    ],
    token: () =>
      [PAINT.brick, PAINT.indigo, PAINT.teak].map((dye, i) => [
        box(-17 + i, -8 - i * 8, 34 - i * 2, 8, dye, 4),
        line(`M-10 ${-4 - i * 8}h21`, PAINT.cream, 2, '0 5'),
      ]),
  },
  chess: {
    colour: PAINT.moss,
    hung: () =>
      framed(
        48,
        48,
        PAINT.cream,
        times(18, (i) =>
          box((i % 3) * 16 + (Math.floor(i / 3) % 2) * 8 - 24, Math.floor(i / 3) * 8 - 24, 8, 8, PAINT.walnut),
        ),
      ),
    standing: () => [
      at(-34, 2, DECOR_ART.rocker(), 1.6),
      at(
        20,
        0,
        table(34, 38, [
          box(-28, -5, 56, 5, PAINT.cream),
          times(4, (i) => [
            box(i * 14 - 28, -5, 7, 5, PAINT.walnut),
            at(i * 14 - 21, -5, pawn(i < 2 ? PAINT.paper : PAINT.ink), i % 3 ? 1.1 : 1.5),
          ]),
        ]),
      ),
    ],
    token: () => [
      shape('M-12-30h24q0 16-10 18v7h6v5H-8v-5h6v-7q-10-2-10-18', PAINT.gold),
      mirrored(line('M11-27q10 2-2 10', PAINT.gold, 2)),
      star(0, -22, 4, PAINT.paper),
    ],
  },
  cyclist: {
    colour: '#d9803c',
    hung: () =>
      framed(
        72,
        44,
        PAINT.straw,
        times(3, (i) => at(i * 22 - 22, (i % 2) * 16 - 8, envelope(), 0.95, i * 9 - 10)),
      ),
    standing: bicycle,
    token: () => [
      box(-16, -22, 32, 22, PAINT.straw, 2),
      line('M0-22V0m-16-11h32M0-22q-10-9-8 0H8q2-9-8 0', PAINT.brick, 1.5),
    ],
  },
  stargazer: {
    colour: '#565a96',
    hung: () =>
      framed(76, 46, '#1f2752', [
        line('M-26-8L-12-14-2 4l-16 8zM-2 4l16 8', PAINT.sky, 0.7),
        line('M-26-8h0M-12-14h0M-2 4h0m-16 8h0m32 0h0', PAINT.lamplight, 4),
        star(24, -9, 7),
      ]),
    standing: () => [at(0, 0, DECOR_ART.telescope(), 2.3), at(-40, 8, <BookPile count={3} />, 1.2)],
    token: () => [
      line('M-7-1H7M0-1v-14', PAINT.walnut, 2.5),
      at(0, -25, [dot(0, 0, 11, PAINT.gold), line('M-11-3C-38 8 38 8 11-3', PAINT.clay, 2.4)], 1, -18),
    ],
  },
};
