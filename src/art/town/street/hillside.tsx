import type { Light } from '../../kit/outdoors/daylight.ts';
import { buffalo, bush, distance, hen, meadow, paddy, palm, scarecrow, tree } from '../../kit/outdoors/nature.tsx';
import { cycle, mix } from '../../kit/palette.ts';
import { repeat } from '../../kit/patterns.tsx';
import { type Art, at, box, line, shape } from '../../kit/shapes.tsx';
import type { Point } from '../../kit/stage.tsx';

/** As far apart as a house's button is high, which is 44 px on the narrowest phone. */
const TERRACES = [152, 212, 272];
/** How far a terrace drops from the middle of the picture to its edge. */
const DROP = 12;

/** Terrace and `x` of each site, in the order built on: the town spreads up and out from behind the shop. */
const ORDER = [
  2, 138, 2, 262, 1, 169, 1, 231, 2, 76, 2, 324, 1, 107, 1, 293, 0, 200, 2, 200, 0, 138, 0, 262, 1, 45, 1, 355, 0, 76,
  0, 324,
];

export const SITES: readonly Point[] = Array.from({ length: ORDER.length / 2 }, (_, i) => {
  const x = cycle(ORDER, i * 2 + 1);
  return { x, y: cycle(TERRACES, cycle(ORDER, i * 2)) + DROP * ((x - 200) / 200) ** 2 };
});

export const TERRACE_PATHS: string = TERRACES.map((y) => `M0 ${y + DROP + 18}q200 ${-DROP * 2} 400 0`).join('');

/** What grows on a site until it is built on. */
export function field(p: Light, index: number): Art {
  const rice = paddy(p);
  return cycle(
    [
      [at(-8, 0, tree(p, p.rose)), at(12, 0, bush(p, p.paper), 0.8)],
      [rice, index < 15 && at(4, -4, scarecrow(p))],
      [rice, index < 7 && at(0, -3, buffalo(p))],
      rice,
      [at(-10, 0, palm(p), 0.9), at(6, 0, hen(p)), at(18, 0, hen(p), 0.6)],
      [at(10, 0, tree(p, p.gold)), at(-10, 0, tree(p), 0.75)],
      rice,
    ],
    index,
  );
}

/** Pegged out, with its timber waiting. */
export function buildingSite(p: Light): Art {
  const outline = 'M-17 0v-18h-4L0-33l21 15h-4V0z';
  return [
    shape(outline, '#fffaf066'),
    line(outline, p.walnut, 1.2, '3 3'),
    line('M0-21v12m-6-6H6', p.walnut, 3),
    line('M19-1h9m-8-3h7', p.oak, 2.6),
  ];
}

export function mosque(p: Light): Art {
  return [
    box(-11, -11, 22, 11, p.paper),
    box(14, -24, 4, 24, p.paper),
    shape('M-9-11q-3-9 9-14 12 5 9 14zM13-24l3-6 3 6z', p.teal),
    line('M0-25v-3', p.gold),
    line(repeat(3, -6, -2, 6, 0, 'v-4'), p.above.lampsOn ? p.pane : p.teal, 2.6),
  ];
}

/** Everything behind the main street that never changes. */
export function hillside(p: Light): Art {
  const terrace = (y: number, i: number): Art => {
    const edge = `M0 ${y + DROP + 3}q200 ${-DROP * 2} 400 0`;
    return [
      shape(`${edge}V378H0z`, mix(p.oak, p.leaf, 0.45)),
      at(0, 5, line(edge, '#fffaf033', 3, '6 5')),
      at(0, 10, shape(`${edge}V378H0z`, cycle([p.grass, mix(p.grass, p.paddy, 0.6)], i))),
      line(edge, p.road, 3.5),
    ];
  };
  const steps = (x: number, y: number): Art => [
    box(x - 6, y, 12, 57, p.road, 3),
    line(repeat(11, x - 5, y + 4, 0, 5, 'h10'), p.shade),
  ];
  return [
    distance(p, 200, 100),
    shape('M0 84q50-10 110 14t180 0 110-14v90H0z', p.leaf),
    shape('M0 104q50-8 110 4t180 0 110-4v90H0z', mix(p.grass, p.paddy, 0.5)),
    at(128, 110, mosque(p), 0.9),
    [96, 160, 252, 272, 296].map((x, i) => at(x, 110, i % 2 ? palm(p) : tree(p), 0.6)),
    line('M50 108q-30 24-22 54M350 108q30 24 22 54', p.road, 6),
    TERRACES.map(terrace),
    meadow(p, 118, 188),
    steps(12, 166),
    steps(388, 166),
    steps(34, 223),
    steps(366, 223),
    at(12, 280, palm(p)),
    at(390, 280, tree(p, p.rose)),
    [6, 80, 152, 250, 322, 396].map((x) => at(x, 348, tree(p), 1.3)),
  ];
}
