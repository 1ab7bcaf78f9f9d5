import type { VNode } from 'preact';
import type { Ore, SUPPLIES, Tool, Ware } from '../../sim/career/content/materials.ts';
import { flame } from '../kit/lights.tsx';
import { IRON, mix, PAINT, STEEL } from '../kit/palette.ts';
import { batik } from '../kit/patterns.tsx';
import { type Art, at, box, dot, line, mirrored, oval, shape, star } from '../kit/shapes.tsx';

export const ORE_COLOURS: Readonly<Record<Ore, string>> = {
  copper: '#e0844a',
  iron: STEEL,
  gold: '#f7c840',
  diamond: '#9fe6ee',
};

export function glint(x: number, y: number, colour: string = PAINT.paper): VNode {
  return shape(`M${x} ${y - 4}q0 4 4 4-4 0-4 4 0-4-4-4 4 0 4-4`, colour);
}

function rock(ore: Ore): Art {
  return [
    shape('M-19-8l4-16 12-9 14 4 8 16-4 10h-28z', '#77696a'),
    shape('M11-29l8 16-4 10H0l9-11z', PAINT.shade),
    shape('M-13-20l7-8 7 3-2 9-8 2zM4-19l7-3 4 8-7 4zM-8-9l7-3 4 5-7 2z', ORE_COLOURS[ore]),
    glint(-5, -25),
  ];
}

function pick(ore: Ore): VNode {
  return at(
    -2,
    -19,
    [
      line('M0-16v37', PAINT.teak, 4),
      shape('M-20-7Q0-29 20-7 0-17-20-7', mix(ORE_COLOURS[ore], PAINT.indigo, 0.15)),
      box(-3, -19, 6, 9, IRON, 1.5),
    ],
    1,
    35,
  );
}

function lantern(metal: string): Art {
  return [
    dot(0, -17, 17, '#ffd97055'),
    line('M-6-32a6 7 0 1 1 12 0', metal, 2),
    box(-9, -28, 18, 23, '#ffe08a', 5),
    flame(0, -8, 0.9),
    mirrored([line('M8-27q5 10 0 21', metal, 1.6), shape('M-1-34h5l7 8H-1zM-1-6H9l2 5H-1z', metal)]),
  ];
}

function book(cover: string, front: Art): VNode {
  return at(
    0,
    -21,
    [
      box(-13, -15, 27, 33, PAINT.straw, 3),
      box(-14, -18, 28, 32, cover, 3),
      box(-14, -18, 5, 35, PAINT.shade, 2),
      at(2, -2, front),
    ],
    1,
    -6,
  );
}

/** What is dug, and what is made at a table. */
export const GOODS_ART: Readonly<Record<Ore | Ware | Tool | (typeof SUPPLIES)[number], () => Art>> = {
  copper: () => rock('copper'),
  iron: () => rock('iron'),
  gold: () => rock('gold'),
  diamond: () => [
    shape('M-18-24l8-11h20l8 11L0-3z', '#62bfd6'),
    shape('M-7-24l7-11 7 11L0-3z', ORE_COLOURS.diamond),
    line('M-17-24h34M-10-34l3 10m17-10l-3 10', PAINT.paper),
    glint(16, -37, PAINT.gold),
  ],
  bookmark: () =>
    at(
      0,
      -19,
      [shape('M-7-16H7v35l-7-6-7 6z', PAINT.clay), at(0, -5, batik(1, 2)), line('M0-13q-2-13 9-7v5', PAINT.gold, 2)],
      1,
      18,
    ),
  mendedBook: () =>
    book(PAINT.teal, [box(-5, -7, 12, 13, PAINT.straw, 1), line('M-7-4h4m-4 6h4M5-4h4M5 2h4', PAINT.paper, 1.2)]),
  journal: () =>
    book(PAINT.teak, [
      box(-6, -11, 13, 7, PAINT.cream, 1),
      line('M-14 4h25', PAINT.walnut, 4),
      box(4, 0, 7, 8, ORE_COLOURS.copper, 2),
    ]),
  gildedEdition: () => [
    book(PAINT.plum, [line('M-7-12H8v24H-7z', PAINT.gold, 1.5), star(0.5, 0, 6)]),
    glint(18, -37, PAINT.gold),
  ],
  damagedBook: () =>
    book('#948270', [
      shape('M13-17H2l3 4-1 3 5 1 4 5z', PAINT.cream),
      oval(-1, 6, 6, 4, PAINT.shade),
      line('M-5-15l3 7-3 3 4 5', PAINT.walnut, 1.2),
    ]),
  clasp: () => [
    box(-21, -26, 42, 12, PAINT.teak, 3),
    line('M-8-31H8q3 11 0 22H-8q-3-11 0-22M-8-20H4', ORE_COLOURS.copper, 4),
    line('M13-20h6', PAINT.ink, 2, '0 4'),
    glint(8, -31),
  ],
  paper: () =>
    [-8, 5].map((turn) =>
      at(0, -20, [box(-13, -16, 26, 32, PAINT.straw, 1), box(-12, -15, 24, 30, PAINT.paper)], 1, turn),
    ),
  notebook: () => book(PAINT.leaf, [box(-5, -10, 12, 8, PAINT.paper, 1), line('M-13-12v24', PAINT.paper, 2, '2 4')]),
  folder: () => [
    line('M-14-6l27-28', PAINT.oak, 9),
    line('M-14-6l27-28', PAINT.cream, 7),
    dot(-12, -8, 1.3, PAINT.oak),
  ],
  readingLamp: () => [
    dot(0, -22, 18, '#ffd97055'),
    line('M0-24V-3m-8 0H8', PAINT.gold, 3),
    shape('M-16-22q2-15 16-15t16 15z', PAINT.moss),
  ],
  lantern: () => lantern(PAINT.teal),
  goldLantern: () => [lantern('#d39420'), glint(16, -34, PAINT.gold)],
  copperPick: () => pick('copper'),
  ironPick: () => pick('iron'),
  diamondPick: () => [pick('diamond'), glint(17, -37, PAINT.gold)],
  rope: () => {
    const coil = 'M0-32a13 13 0 1 0 .1 0M0-37a18 16 0 1 0 .1 0M4-6q6 6 15 2';
    return [line(coil, PAINT.oak, 4), line(coil, PAINT.teak, 2, '0 4'), line('M-2-38v8m4-8v8', PAINT.brick, 3)];
  },
  ironLadder: () => [line('M-8-7H8M-8-15H8M-8-23H8M-8-31H8', STEEL, 3), mirrored(line('M9-1v-37q3-7 7 0', IRON, 3))],
};
