import type { WeekId } from '../../../sim/career/content/weeks.ts';
import { glow } from '../lights.tsx';
import { cycle, PAINT } from '../palette.ts';
import { type Art, at, box, dot, line, oval, shape, star } from '../shapes.tsx';

const { gold, indigo, lamplight, leaf, moss, paper, shade, teal, walnut } = PAINT;

/** Of the flag, and of a primary school's uniform. */
export const RED = '#d2362e';

const TOYS = [RED, gold, '#3f86b8', '#d8629a', leaf];

// Each of these hangs from the origin, within about 18 by 22.

export const flag = (): Art => [box(-8, 0, 16, 11, '#fff'), box(-8, 0, 16, 5.5, RED)];

export const exerciseBook = (i: number): Art => [
  box(-6, 0, 12, 16, cycle(TOYS, i + 2), 1),
  box(-4, 3, 8, 5, paper, 1),
  line('M-2 5.5h4', walnut, 0.7),
];

export const satchel = (colour: string): Art => [
  line('M-3 3q3-5 6 0', walnut, 1.3),
  box(-8, 2, 16, 16, colour, 4),
  box(-8, 2, 16, 8, shade, 4),
  line('M-4 8v4m8-4v4', lamplight, 2),
];

const pencil = (): Art => [shape('M-2.5 15h5L0 21z', walnut), box(-2.5, 0, 5, 16, gold), box(-2.5, 0, 5, 4, RED)];

export const kite = (i: number): Art => [
  line('M0 17q-4 3 0 5t-1 5', cycle(TOYS, i), 1.2),
  shape('M0 0l9 7-9 11-9-11z', paper),
  shape('M0 0l9 7H-9l9 11z', cycle(TOYS, i)),
  line('M0 0l9 7-9 11-9-11z', cycle(TOYS, i), 0.7),
];

/** Four lines, as a pantun has. */
export const pantun = (i: number): Art => [
  box(-6, 0, 12, 16, cycle([paper, lamplight, '#f8d0c8'], i)),
  line('M-3.5 4h7m-7 3h5m-5 3h7m-7 3h5', indigo, 0.8),
  dot(0, 0, 1.4, RED),
];

const LETTERS = ['M-3.5 12L0 3l3.5 9M-2 9.5h4', 'M-3 3v9c9 0 7-5 1-5 6 0 6-4-1-4', 'M3 4c-8-4-8 11 0 7'];

export const letter = (i: number): Art => [
  box(-7, 0, 14, 15, cycle([RED, teal, indigo, PAINT.plum], i), 2),
  line(cycle(LETTERS, i), paper, 1.7),
];

export const umbrella = (i: number): Art => [
  line('M0 0v17q-2 3-4 0', walnut, 1.1),
  shape('M-10 10a10 9 0 0 1 20 0q-3-2-6 0-4-2-8 0-3-2-6 0', cycle(TOYS, i)),
  shape('M-4 10q0-7 4-9 4 2 4 9-4-2-8 0', '#fff9'),
];

export const drop = (): Art => shape('M0 1C10 15-10 15 0 1', '#5aa6d6');

export const trumpet = (i: number): Art => [
  shape('M-1-3h2l1 15q1 5 6 7H-8q5-2 6-7z', cycle(TOYS, i)),
  line('M-1-2h2M-1 5h2m-2 5h2', paper, 1.6),
  oval(0, 19, 8, 2.5, cycle(TOYS, i + 1)),
];

export const crescent = (): Art => [shape('M1 0a8 8 0 1 0 7 11A6.5 6.5 0 0 1 1 0', gold), star(5.5, 4.5, 3)];

export const fanous = (i: number, lit: boolean): Art => [
  lit && glow(0, 11, 17),
  shape('M0 0l7 8-3 12h-8L-7 8z', cycle([moss, RED, teal], i)),
  shape('M-5 9H5l-2 8h-6z', lamplight),
  line('M-7 8H7M-4 20h8M0 9v8', gold, 1.3),
];

export const ketupat = (): Art => [
  line('M0 16q-1 5-4 7m4-7q1 5 4 6', leaf, 1.3),
  at(0, 9, [box(-6, -6, 12, 12, '#f3eb9a', 1), shape('M-6-6h4V6h-4zM2-6h4V6H2zM-6-2v4H6v-4z', '#3f8a3c')], 1, 45),
];

/** What is strung up for each week, by its place on the string. */
export const ORNAMENTS: Readonly<Record<WeekId, (index: number, lit: boolean) => Art>> = {
  school: (i) => cycle([satchel(RED), pencil(), exerciseBook(i)], i),
  independence: flag,
  holidays: kite,
  language: (i) => (i % 4 === 3 ? pantun(i) : letter(i - (i >> 2))),
  rains: (i) => (i % 2 ? drop() : umbrella(i)),
  yearEnd: (i) => (i % 2 ? star(0, 8, 8) : at(-6, 3, trumpet(i), 1, -45)),
  ramadan: (i, lit) => (i % 2 ? crescent() : fanous(i, lit)),
  lebaran: ketupat,
};
