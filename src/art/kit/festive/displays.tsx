import type { WeekId } from '../../../sim/career/content/weeks.ts';
import { BookPile } from '../books.tsx';
import { cycle, PAINT, STEEL } from '../palette.ts';
import { row } from '../patterns.tsx';
import { type Art, at, box, dot, line, mirrored, oval, shape, star, times } from '../shapes.tsx';
import {
  drop,
  exerciseBook,
  flag,
  ketupat,
  kite,
  letter,
  pantun,
  RED,
  satchel,
  trumpet,
  umbrella,
} from './ornaments.tsx';

const { cream, gold, indigo, leaf, moss, oak, paper, rose, sky, teak, teal, walnut } = PAINT;

// Each of these stands on the origin.

export const flagpole = (): Art => [line('M0 0v-36', cream, 1.5), at(8, -36, flag())];

export const puddle = (x: number, y: number): Art => [
  oval(x, y, 20, 4, '#7db8d8bb'),
  line(`M${x - 12} ${y}h8m5 1h9`, '#fff9'),
];

const clothed = (colour: string): Art => [
  line('M-19 0v-9M19 0v-9', walnut, 2.5),
  box(-23, -15, 46, 10, colour, 2),
  line('M-20-6h41', gold, 2, '0 4'),
];

export const bedug = (): Art => [
  line('M-11 0L7-20M11 0L-7-20', walnut, 3),
  box(-12, -37, 30, 26, teak, 10),
  oval(-6, -24, 11, 13, walnut),
  oval(-7, -24, 8.5, 11, cream),
  line('M5-34q6 10 0 20', gold, 2, '0 4'),
  line('M-20 0l5-16', oak, 2.4),
];

/** The red tin that promises biscuits, and holds rengginang. */
const tin = (): Art => [
  box(-9, -19, 18, 19, RED, 1.5),
  box(-6, -13, 12, 9, cream, 3),
  line('M-9-18H9', gold, 2),
  line('M-3-8.5h7', teak, 2.5, '0 3'),
];

const jar = (i: number): Art => [
  box(-6, -13, 12, 13, '#e8f4f0', 3),
  line('M-3-3h7M-3-7h7', cycle([gold, oak, leaf], i), 3.4, '0 3'),
  line('M-5-13H5', RED, 2.5),
];

/** What is set out for each week, within about 90 by 42. */
export const DISPLAYS: Readonly<Record<WeekId, () => Art>> = {
  school: () => [
    line('M-28 0v-38m-7 38h14', walnut, 2),
    at(-28, 0, [
      shape('M-8-19H8l1 12H1l-1-5-1 5h-8z', RED),
      shape('M-4-35h8l10 5-3 6-3-2v8H-8v-8l-3 2-3-6z', '#fff'),
      shape('M0-34l2 9-2 3-2-3zM-6-37a6 6 0 0 1 12 0l4 1H-6z', RED),
    ]),
    at(16, 0, [clothed(RED), row(3, -14, -31, 14, exerciseBook)]),
    at(-9, -16, satchel(indigo)),
    at(36, 3, <BookPile count={3} />, 0.8),
  ],
  // A tumpeng, for the vigil on the eve of the 17th.
  independence: () => [
    [-42, 28].map((x) => at(x, 0, flagpole(), 1.1)),
    clothed(RED),
    box(-23, -10, 46, 5, '#fff'),
    oval(0, -16, 19, 4, moss),
    shape('M-11-16L0-40l11 24z', '#f7c93e'),
    shape('M-3-33l3-8 3 8z', moss),
    line('M-14-17h30', RED, 4, '0 9.3'),
    line('M-9-16h20', paper, 4, '0 9.3'),
  ],
  holidays: () => [
    at(-22, -42, kite(0), 1.8, 10),
    at(26, -40, kite(2), 1.6, -12),
    line('M-5-20v-4H7v4', walnut, 2),
    box(-15, -20, 32, 20, teal, 3),
    line('M-8-19v18m18 0v-18', gold, 2),
    dot(35, -6, 7, paper),
    line('M30-10q7 2 9 9M35-13q-4 6-3 13', RED, 2),
  ],
  // The wall magazine, and a microphone for reading from it.
  language: () => [
    line('M-28 0v-12M16 0v-12M38 0v-28l-4-4M33 0h10', walnut, 2),
    dot(33, -33, 3.2, indigo),
    box(-36, -40, 60, 29, teak, 2),
    box(-34, -38, 56, 25, teal),
    times(4, (i) => at(i * 13.5 - 26, (i % 2) * 3 - 35, pantun(i), 1, 5 - (i % 3) * 5)),
    row(3, -20, -10, 14, letter, 0.85),
  ],
  rains: () => [
    puddle(-20, 0),
    puddle(22, 2),
    at(-33, -30, umbrella(0), 1.7, -24),
    at(38, -27, umbrella(1), 1.5, 28),
    shape('M-9-16H9L7 1H-7z', '#3f86b8'),
    oval(0, -16, 9.5, 3, STEEL),
    oval(0, -16, 7.5, 2, sky),
    [-42, -30].map((y) => at(0, y, drop(), 0.7)),
  ],
  yearEnd: () => [
    at(-26, 0, [
      box(-4, -6, 8, 6, teak),
      mirrored(shape('M-.2-36L9-24H5l8 9H8l8 10H-.2z', moss)),
      line('M-4-26L7-17-10-9h21', gold, 2.6, '0 6'),
      star(0, -37, 6),
    ]),
    times(3, (i) => at(12 + i * 8, -12, trumpet(i * 2), 1.25, 145 + i * 35)),
    box(8, -13, 24, 13, oak, 2),
    box(-12, -9, 12, 10, RED, 1),
    line('M-6-11V0m-5-4h10', gold, 1.5),
  ],
  // Kolak and syrup, waiting for the drum.
  ramadan: () => [
    at(-26, 0, bedug()),
    at(21, 0, [
      clothed(moss),
      row(3, -17, -15, 9, (i) => [shape('M-4-10h8L3 0h-6z', paper), box(-2.6, -7, 5.2, 6, cycle([RED, oak, leaf], i))]),
      box(8, -33, 14, 18, rose, 4),
      line('M10-33h10M12-26h0m5 3h0m-4 4h0', paper, 2.5),
    ]),
  ],
  lebaran: () => [
    clothed(leaf),
    row(3, -14, -15, 14, jar),
    at(-34, 0, [tin(), at(2, -19, tin(), 0.9)]),
    line('M34 0v-42', oak, 2),
    times(3, (i) => at(34, i * 7 - 42, ketupat(), 1.1, cycle([35, -30, 5], i))),
  ],
};
