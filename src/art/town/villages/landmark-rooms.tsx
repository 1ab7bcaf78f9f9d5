import type { Landmark } from '../../../sim/career/content/villages.ts';
import { BookPile } from '../../kit/books.tsx';
import { tabbyCat } from '../../kit/cats.tsx';
import { garland } from '../../kit/garlands.tsx';
import { roomShell } from '../../kit/indoors/room-shell.tsx';
import { framed, trestle } from '../../kit/indoors/woodwork.tsx';
import { oilLamp } from '../../kit/lights.tsx';
import { casement } from '../../kit/outdoors/buildings.tsx';
import { PLAIN } from '../../kit/outdoors/daylight.ts';
import { buffalo, hen } from '../../kit/outdoors/nature.tsx';
import { cycle, DULL_STEEL, PAINT } from '../../kit/palette.ts';
import { repeat, scatter } from '../../kit/patterns.tsx';
import { type Art, at, box, dot, line, mirrored, oval, shape } from '../../kit/shapes.tsx';
import type { Discovery } from '../../things/keepsake-picture.tsx';

const { brick, clay, cream, gold, indigo, ink, lamplight, oak, paper, rose, shade, straw, teak, teal, walnut } = PAINT;

function hay(): Art {
  return [
    box(-24, -26, 48, 26, gold, 5),
    line('M-12-25v24M12-25v24', teak, 1.4),
    line('M-21-18h6m8 8h10m-6-9h9m9 11h6', lamplight),
  ];
}

function sack(): Art {
  return [
    shape('M-16 0q-6-18 0-30h32q6 12 0 30z', cream),
    shape('M-14-30q14-14 28 0z', paper),
    line('M-16-29h32', straw, 4),
    line('M-17-12h34', clay, 2),
  ];
}

function sheaf(): Art {
  return [
    shape('M-2 0h4v7q9 10 7 22H-9q-2-12 7-22z', gold),
    line('M-5 27l3-14m2 14V13m5 14L2 13', teak, 0.8, '2 2'),
    line('M-3 7h6', brick, 2),
  ];
}

function rafters(): Art {
  return [
    at(200, 0, mirrored([shape('M70 0h130v84z', walnut), line('M66 0l134 86M186 78v110', teak, 9)])),
    shape('M186 76h28l70 160H130z', '#fffbe033'),
    at(200, 58, casement(PLAIN, 0, 0, 12, '#cfe6e4'), 3),
  ];
}

export const LANDMARK_PICTURES: Readonly<Record<Landmark, Discovery>> = {
  barn: [
    () => [
      roomShell({ build: 'hall', wall: '#b8683f', pattern: 'boards', floor: straw }),
      rafters(),
      line(scatter(50, 194, 64, 'l7-2'), gold, 1.4),
      at(290, 210, buffalo(PLAIN), 4.2),
      line('M290 190h110M290 212h110M300 228v-50m44 50v-50m44 50v-50', oak, 6),
      at(42, 204, [at(0, 0, hay(), 1.3), at(-4, -34, hay(), 1.1), at(-2, -62, tabbyCat(), 1.4)]),
      at(130, 40, oilLamp(), 1.2),
      at(186, 244, [hay(), at(-40, 2, hen(PLAIN), 1.8)]),
    ],
    186,
    202,
  ],
  granary: [
    () => [
      roomShell({ build: 'hall', wall: '#c9a064', pattern: 'boards', floor: '#b98a54' }),
      line(repeat(16, 0, 24, 0, 10, 'h400'), shade, 4, '10 30'),
      rafters(),
      at(20, 84, garland(360, 6, 13, sheaf)),
      shape('M250 206q30-66 70-66t80 66z', gold),
      line('M290 184h80M304 168h50M274 198h110', lamplight, 2.4, '0 9'),
      [34, 322, 364].map((x, i) => at(x, 216 + i * 12, sack(), 1.35)),
      at(
        322,
        178,
        [line('M7-2q9 2 8-7', rose), oval(0, -4, 8, 5, '#a59d98'), dot(-4, -10, 3.5, rose), dot(-5, -5, 0.9, ink)],
        1.3,
      ),
      at(214, 236, [
        box(-34, -32, 68, 32, brick, 4),
        line('M-34-22h68M-22-31v30M22-31v30', gold, 2),
        dot(0, -21, 4, gold),
      ]),
    ],
    214,
    188,
  ],
  workshop: [
    () => [
      roomShell({ build: 'hall', wall: '#d6b684', pattern: 'boards', floor: '#b98a54' }),
      at(58, 74, casement(PLAIN, 0, 0, 16, '#cfe6e4'), 3.4),
      at(
        110,
        20,
        garland(280, 8, 7, (i) => [
          box(-11, 0, 22, 28, paper),
          line('M-6 14H6M-6 19H6M-6 23h7', oak),
          dot(0, 7, 3, cycle([clay, teal, indigo], i)),
        ]),
      ),
      at(
        190,
        106,
        framed(96, 44, paper, [
          box(-48, -22, 96, 44, walnut),
          line(repeat(3, -42, -14, 0, 14, 'h90'), straw, 8, '3 10.5'),
        ]),
      ),
      at(330, 216, [
        oval(0, 0, 54, 5, shade),
        line('M0-124v58', DULL_STEEL, 8),
        line(repeat(5, -5, -96, 0, 6, 'l10-2'), ink),
        line('M-26-126h52', ink, 4),
        mirrored([box(32, -112, 12, 112, walnut, 2), dot(28, -126, 5, clay)]),
        box(-48, -114, 96, 14, teak, 3),
        box(-26, -68, 52, 10, teak, 2),
        box(-48, -44, 96, 12, teak, 3),
        shape('M-22-48h44l4 26h-48z', paper),
        line('M-14-38h28M-15-31h22', ink, 1.4),
      ]),
      at(204, 232, [trestle(112, 44), at(36, -44, <BookPile count={3} />, 1.2), box(-46, -56, 12, 12, ink, 3)]),
    ],
    198,
    172,
  ],
};
