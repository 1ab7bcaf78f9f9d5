import { BookPile, openBook, Spines } from '../../kit/books.tsx';
import { tabbyCat } from '../../kit/cats.tsx';
import { slattedCrate } from '../../kit/crates.tsx';
import { garland, pennant } from '../../kit/garlands.tsx';
import { plainRug } from '../../kit/indoors/fittings.tsx';
import { cup } from '../../kit/indoors/household.tsx';
import { roomShell } from '../../kit/indoors/room-shell.tsx';
import { bracketShelf, counter, framed, trestle } from '../../kit/indoors/woodwork.tsx';
import { glow } from '../../kit/lights.tsx';
import { door } from '../../kit/outdoors/buildings.tsx';
import { PLAIN } from '../../kit/outdoors/daylight.ts';
import { BRIGHTS, cycle, PAINT } from '../../kit/palette.ts';
import { repeat, row } from '../../kit/patterns.tsx';
import { Plant } from '../../kit/plant.tsx';
import { type Art, at, box, dot, heart, line, mirrored, oval, shape, times } from '../../kit/shapes.tsx';
import { Head } from '../../people/head.tsx';
import { type Hair, OWNER_LOOKS } from '../../people/looks.ts';
import { barberPole, loaf, scales } from '../trade-signs.tsx';

export type Interior = 'bakery' | 'barber' | 'lawyer' | 'gono';

const {
  brick,
  clay,
  cream,
  gold,
  indigo,
  ink,
  leaf,
  mint,
  moss,
  oak,
  paper,
  plum,
  rose,
  shade,
  sky,
  straw,
  teak,
  teal,
  walnut,
} = PAINT;
const CUTS: readonly Hair[] = ['dreads', 'mohawk', 'shaved'];

function cake(): Art {
  return [
    line('M-7 0H7M0 0v-4m-15 0h30', paper, 2),
    box(-12, -19, 24, 14, rose, 3),
    box(-8, -28, 16, 10, rose, 3),
    line('M-10-18h21M-6-27H7', paper, 4.5, '0 4'),
    dot(0, -32, 2.5, brick),
  ];
}

function pie(): Art {
  return [
    shape('M-13-6q13-12 26 0z', gold),
    line('M-6-10l3 4M0-11l3 5M5-10l3 4', brick),
    shape('M-14-6h28l-3 6h-22z', '#cf8a42'),
  ];
}

function bottle(index: number): Art {
  const colour = cycle(BRIGHTS, index);
  return [
    box(-5, -13, 10, 13, colour, 3),
    box(-2, -19 - (index % 2) * 3, 4, 10, colour, 1),
    box(-3, -9, 6, 5, paper, 1),
  ];
}

/** What stands behind the keeper, and what in front. The window is on the left in every room. */
export const INTERIORS: Readonly<Record<Interior, () => readonly [back: Art, front: Art]>> = {
  bakery: () => [
    [
      roomShell({ build: 'hall', wall: cream, pattern: 'paper', dado: rose, floor: '#efd0a0' }),
      at(160, 12, garland(136, 8, 10, pennant)),
      at(358, 190, [
        box(-13, -179, 26, 90, brick),
        door(0, 40, 108, clay),
        line(repeat(6, -34, -8, 0, -14, 'h68'), shade, 1.5, '12 5'),
        at(0, -42, [
          door(0, 26, 42, brick),
          door(0, 21, 36, ink),
          glow(0, -10, 48),
          shape('M-15 0q-4-12 5-19 0 7 5 7-2-10 6-16 0 10 7 12l3-6q9 12 4 22z', gold),
          at(0, 0, loaf(), 1.3),
        ]),
        box(-30, -43, 60, 5, cream, 2),
        row(3, -14, -8, 14, () => [dot(0, 0, 7, walnut), dot(0, 0, 4.5, straw)]),
      ]),
      bracketShelf(
        166,
        72,
        140,
        row(5, 16, 0, 27, (i) => (i % 2 ? pie() : at(0, 0, loaf(), 1.4))),
      ),
      plainRug(112, '#dba58e'),
      at(30, 206, [
        shape('M-16 0q-5-24 6-34l-4-6h28l-4 6q11 10 6 34z', paper),
        line('M-10-33h20M0-6v-18m-4 4l4 4 4-4m-8 6l4 4 4-4', oak, 1.5),
      ]),
    ],
    at(262, 232, [counter(rose), at(-60, -46, cake(), 1.2), at(42, -46, pie(), 1.1), at(70, -46, loaf(), 1.3)]),
  ],
  barber: () => [
    [
      roomShell({ build: 'hall', wall: '#d8e8d4', pattern: 'paper', dado: teal, floor: paper }),
      shape(
        times(
          40,
          (i) => `M${(i % 10) * 40 + (Math.floor(i / 10) % 2) * 20} ${188 + Math.floor(i / 10) * 18}h20v18h-20z`,
        ).join(''),
        '#3f726e66',
      ),
      times(3, (i) =>
        at(
          184 + i * 44,
          48,
          framed(
            30,
            38,
            paper,
            at(0, 2, <Head looks={{ ...OWNER_LOOKS, hair: cycle(CUTS, i), accessories: [] }} />, 0.85),
          ),
        ),
      ),
      oval(346, 88, 36, 46, gold),
      oval(346, 88, 31, 41, '#d6ecf0'),
      line('M328 84l20-22m-16 34l28-30', paper, 3),
      bracketShelf(166, 116, 56, row(3, 12, 0, 16, bottle)),
      at(22, 200, barberPole(PLAIN), 2.4),
      line('M208 246q4-5 8 0m14 6q3 4 7 0m52-4q4-4 8 1', walnut, 1.6),
    ],
    at(340, 240, [
      oval(0, 0, 28, 5, '#8d9498'),
      line('M0-2v-24', '#8d9498', 8),
      box(-13, -100, 26, 14, brick, 6),
      box(-26, -86, 52, 56, clay, 12),
      line('M-12-72h25M-12-58h25', brick, 3, '0 12'),
      box(-30, -38, 60, 15, brick, 7),
      mirrored([line('M31-30v-20', '#8d9498', 3), box(24, -55, 14, 7, cream, 3)]),
      at(0, -37, tabbyCat(), 1.5),
    ]),
  ],
  lawyer: () => [
    [
      roomShell({ build: 'hall', wall: cream, pattern: 'paper', dado: indigo, floor: '#d9b080' }),
      box(312, 30, 80, 160, walnut, 3),
      times(5, (i) => [
        at(317, 60 + i * 31, <Spines count={8} seed={i * 2} colours={[brick, indigo, moss]} />),
        box(312, 60 + i * 31, 80, 4, teak),
      ]),
      at(194, 56, framed(42, 32, paper, [line('M-13-8h26M-13-2h26M-13 4H0', oak, 1.4), dot(10, 8, 4.5, brick)])),
      at(
        194,
        106,
        framed(30, 26, paper, [line('M-9 3a6 6 0 1 0 0-.1M-2 3a6 6 0 1 0 0-.1', gold, 1.6), heart(0, -7, 4)]),
      ),
      at(262, 44, [dot(0, 0, 16, walnut), dot(0, 0, 13, paper), line('M0-9v9l6 3', ink, 1.5)]),
      box(232, 116, 60, 80, brick, 16),
      plainRug(112, plum),
      at(28, 208, <Plant pot={indigo} />, 1.6),
    ],
    at(262, 232, [
      counter(moss),
      at(-60, -46, scales(gold), 2.2),
      at(66, -46, <BookPile count={4} />, 1.2),
      at(38, -46, [shape('M0-7q0-16 11-21 0 14-11 21', paper), box(-4, -8, 8, 8, ink, 2)]),
    ]),
  ],
  gono: () => [
    [
      roomShell({ build: 'hall', wall: '#ecd09c', pattern: 'paper', dado: moss, floor: '#d4a46c' }),
      at(
        222,
        56,
        framed(104, 58, paper, [
          box(-52, -29, 104, 58, mint),
          shape(
            'M-46-22q12 0 28 26l-6 4q-14-12-22-30M-18 12q18-2 38 6l-2 5q-20-2-36-11M-6-10l14-12q10 8 2 22-12 2-16-10M22-14h12l-8 6 5 12-9-2zM36 0q10-4 14 2v12z',
            leaf,
          ),
          line('M-34-8Q-20 30 0 16T40-12', brick, 1.2, '2 3'),
          line('M38-18l6 6m0-6l-6 6', brick, 2),
        ]),
      ),
      bracketShelf(304, 70, 88, [
        at(8, 0, <Spines count={4} seed={2} />),
        at(66, 0, [
          line('M-6 0H6M0 0v-6', walnut, 2),
          dot(0, -16, 11, sky),
          shape('M-7-23q8-2 6 5l5 3-3 7-4-8zM4-24l6 6-5-1z', leaf),
        ]),
      ]),
      at(330, 112, [line('M0-18v6', walnut, 2), line('M-11 2a11 14 0 1 0 0-.1M-8 5a8 16 0 1 0 0-.1', teak, 2.2)]),
      at(370, 116, [line('M0-18v40', walnut, 3), shape('M-18-10Q0-28 18-10 0-19-18-10', '#7c858c')]),
      plainRug(112, clay),
      at(372, 214, [at(0, 0, slattedCrate(), 1.4), at(0, -36, tabbyCat('#8d8580'), 1.3)]),
      at(28, 212, [
        box(-16, -38, 32, 38, straw, 9),
        box(-10, -18, 20, 13, leaf, 3),
        box(-20, -46, 40, 11, clay, 5),
        line('M-8-46v22M8-46v22', walnut, 2),
      ]),
    ],
    at(262, 232, [
      trestle(160, 46),
      shape('M-46-46h84l5 24h-92z', paper),
      line('M-38-30q16-14 30-3t34-6', brick, 1.2, '2 3'),
      at(-60, -46, cup(), 1.5),
      at(56, -46, openBook(teal), 1.4),
    ]),
  ],
};
