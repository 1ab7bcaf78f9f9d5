import type { VNode } from 'preact';
import { openBook, Spines } from '../kit/books.tsx';
import { illustration } from '../kit/icon.tsx';
import { glow } from '../kit/lights.tsx';
import { PAINT } from '../kit/palette.ts';
import { repeat } from '../kit/patterns.tsx';
import { type Art, at, box, dot, heart, line, mirrored, oval, shape, sparkle, star } from '../kit/shapes.tsx';

const {
  brick,
  clay,
  cream,
  gold,
  indigo,
  leaf,
  mint,
  oak,
  paper,
  plum,
  rose,
  shade,
  shine,
  straw,
  teak,
  teal,
  walnut,
} = PAINT;

const FRAME = '-40 -72 80 80';
const shadow = (): Art => oval(0, 1, 36, 4, shade);

/** What shows above the rim of an open box. */
const contents = (seed: number): Art => [
  glow(0, -42, 30),
  at(-25, -27, <Spines count={3} seed={seed} />, 1.1, -7),
  at(4, -31, <Spines count={2} seed={seed + 3} />, 1.15, 10),
  sparkle(-26, -63, 5, gold),
  sparkle(27, -64, 3.5, gold),
];

const noodleCarton = (open: boolean): Art => [
  open
    ? [shape('M-30-36l5-14h50l5 14z', teak), contents(0), mirrored(shape('M30-36l9-11-8-4-6 15z', straw))]
    : [shape('M-30-36l7-13h46l7 13z', '#efcf98'), shape('M-5-36l1-13h8l1 13z', teak)],
  box(-30, -37, 60, 37, straw, 2),
  box(-30, -8, 60, 4, clay),
  shape(open ? 'M-5-37H5v4l-4-2-6 3z' : 'M-5-37H5v7l-3-2-2 2-2-2-3 2z', teak),
  at(-11, -19, [
    line('M3-3l11-8M5-2l11-6', walnut, 1.2),
    line('M-8 0q0-6 4-4 2-5 5-1 5-2 6 5', paper, 3),
    shape('M-12-1h24q-1 8-7 10H-5q-6-2-7-10', brick),
    line('M-6 3H7', gold, 1.6, '0 4'),
  ]),
  at(19, -20, [line('M-6-5L6 5M-6 5L6-5', cream, 4)]),
];

const KNOT = 'M13 0v-45H0c22-22 22 0 0 0l6 13';

const rattanCrate = (open: boolean): Art => [
  box(-29, -38, 58, 37, walnut),
  open && contents(2),
  line('M-25-25h52M-25-13h52', leaf, 4, '3 14'),
  mirrored([[-37, -24, -11].map((y) => box(-1, y, 32, 10, oak, 1.5)), box(23, -38, 8, 39, teak, 1.5)]),
  line(`M-18-32h9M4-19h12M-16-6h12${repeat(3, -27, -32, 0, 13, 'h0m54 0h0')}`, walnut, 1.2),
  open
    ? line('M-12-36q-5 16 2 28t-22 11M14-37q4 9 0 18', cream, 2.4)
    : [
        box(-33, -45, 66, 8, teak, 2),
        mirrored([line(KNOT, walnut, 4.4), line(KNOT, straw, 2.8), line(KNOT, cream, 1.6, '1 4')]),
        dot(0, -45, 3, straw),
      ],
];

function suitcase(open: boolean): Art {
  const top = open ? -30 : -44;
  return [
    open
      ? [box(-31, -60, 62, 34, teal, 6), box(-27, -56, 54, 30, rose, 4), at(0, 3, contents(4))]
      : line('M-10-43v-6q0-4 4-4H6q4 0 4 4v6', walnut, 4),
    box(-34, top, 68, -top, teal, 6),
    mirrored([
      line(`M0 ${top + 10}h33`, shade, 2),
      shape('M34-11v5q0 6-6 6h-5q0-11 11-11', teak),
      box(16, top, 6, -top, oak),
      box(14.5, top + 6, 9, 8, gold, 2),
      dot(19, top + 10, 1.4, walnut),
    ]),
    at(-5, -11, [dot(0, 0, 7.5, cream), shape('M-6 3l5-8 3 4 2-1 2 5z', clay)], 1, -12),
    !open && at(6, -24, [box(-7, -5, 14, 10, rose, 1), star(0, 0, 4, paper)], 1, 12),
  ];
}

const BOXES = [noodleCarton, rattanCrate, suitcase] as const;

/** "Kardus loak". Square, like the other pictures here. */
export function SecondHandBox({ look, open = false }: { readonly look: 0 | 1 | 2; readonly open?: boolean }): VNode {
  return illustration(FRAME, [shadow(), BOXES[look](open)]);
}

/** A postcard and a pressed flower, slipping out from between the pages. */
export function FindPicture(): VNode {
  return illustration(FRAME, [
    shadow(),
    at(
      12,
      -45,
      [box(-13, -17, 26, 34, oak, 2), box(-12, -16, 24, 32, paper, 1), box(-9, -13, 18, 20, mint), heart(0, -3, 6)],
      1,
      18,
    ),
    line('M-8-28q-3-14-11-24m7 12q-8 1-11-4', leaf, 2),
    at(-20, -55, [line('M0-4h0M4-1h0M2.5 3.5h0M-2.5 3.5h0M-4-1h0', rose, 5.5), dot(0, 0, 2.2, gold)]),
    at(
      0,
      -2,
      [mirrored(shape('M0-1q4-3 10-2v-12.5Q4-16.5 0-12z', straw)), openBook(indigo), line('M0-1v-11', oak, 0.4)],
      3,
    ),
    sparkle(33, -64, 4.5, gold),
  ]);
}

/** An old and precious book, torn and coming unbound. */
export function DamagedRarity(): VNode {
  const boards = [
    at(8, -2, [shape('M-14-26h33l-2 8 4 6-3 7 3 22h-35z', straw), line('M8-20h7M8-14h7', teak)], 1, 13),
    box(-20, -27, 43, 57, walnut, 3),
    box(-18, -26, 40, 53, cream, 2),
    line('M6 15h12M3 19h15M2 23h12', oak),
    shape('M-23-30h40l3 4V6l-6 2 1 5-8 1-1 6-6 1-2 5h-21z', plum),
    box(-24, -30, 8, 57, walnut, 2),
    line('M-23-21h6m-6 13h6m-6 26h6M-11 20v-45h26V2', gold, 1.4),
    shape('M2-19l9 12-9 12-9-12z', gold),
    dot(2, -7, 3.6, teal),
    dot(1, -8, 1.2, shine),
    line('M8-30l-3 6 4 3M-23 3l6 4m-6 0l6-4M-21 27q-6 3-3 6', cream),
  ];
  return illustration(FRAME, [
    shadow(),
    at(-2, -32, boards, 1, -6),
    shape('M22 2l4-8 4 2 6-1-2 7z', straw),
    [sparkle(-33, -60, 5, gold), sparkle(33, -34, 3.5, gold)],
  ]);
}
