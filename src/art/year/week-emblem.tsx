import type { VNode } from 'preact';
import type { WeekId } from '../../sim/career/content/weeks.ts';
import {
  crescent,
  flag,
  ketupat,
  kite,
  letter,
  pantun,
  RED,
  satchel,
  trumpet,
  umbrella,
} from '../kit/festive/ornaments.tsx';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, dot, line, star } from '../kit/shapes.tsx';

const EMBLEMS: Readonly<Record<WeekId, readonly [ground: string, draw: () => Art]>> = {
  school: [PAINT.lamplight, () => satchel(RED)],
  independence: [PAINT.sky, () => [at(1, 2, flag()), line('M-7 1v18', PAINT.walnut, 1.4)]],
  holidays: [PAINT.gold, () => at(3, -1, kite(2), 0.9, 20)],
  language: [PAINT.plum, () => [at(4, 0, pantun(0), 0.9, 10), at(-5, 6, letter(0), 0.8, -10)]],
  rains: ['#5b8fb0', () => umbrella(1)],
  yearEnd: [PAINT.indigo, () => [at(-6, 15, trumpet(0), 0.8, -125), star(-4, 3, 4)]],
  ramadan: [PAINT.teal, () => at(1, 1, crescent(), 1.1)],
  lebaran: [PAINT.rose, () => at(0, -1, ketupat())],
};

/** It is decoration: name the week beside it. */
export function WeekEmblem({ week, size }: { readonly week: WeekId; readonly size: number }): VNode {
  const [ground, draw] = EMBLEMS[week];
  return (
    <svg
      viewBox="-15 -5 30 30"
      width={size}
      height={size}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {dot(0, 10, 15, PAINT.oak)}
      {dot(0, 10, 14, ground)}
      {draw()}
    </svg>
  );
}
