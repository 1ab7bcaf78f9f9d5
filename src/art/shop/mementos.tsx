import type { ChapterId } from '../../sim/career/content/scenes/chapters.ts';
import { garland } from '../kit/garlands.tsx';
import { glow } from '../kit/lights.tsx';
import { BRIGHTS, cycle, PAINT } from '../kit/palette.ts';
import { type Art, at, box, dot, line, oval, shape } from '../kit/shapes.tsx';
import { anasBust } from '../people/ana.tsx';

const { brick, clay, cream, gold, indigo, lamplight, oak, paper, straw, teak, teal, walnut } = PAINT;

// What Ana's chapters leave in the shop. Each is some 30 high, and stands on the origin.

export function cakeCover(): Art {
  return [
    oval(0, -1, 16, 2.4, paper),
    shape('M-14-2q0-17 14-17T14-2z', straw),
    line('M0-19V-2M-3-19q-5 6-5 17M3-19q5 6 5 17', oak, 0.8),
    line('M-12.4-9.5h24.8', brick, 2.6),
    line('M-11-9.5h23', gold, 1.2, '0 3.2'),
    line('M-13.5-3h27', teal, 2),
    dot(0, -20.5, 2.4, brick),
    line('M0-21q7-1 11 3', walnut, 0.5),
    at(13, -17, [box(-4, -2, 9, 6, paper, 0.6), line('M-2.5 0h6m-6 2h3.5', '#8d979f', 0.5)], 1, 24),
  ];
}

export function anasPhotograph(): Art {
  return [
    box(-13, -31, 26, 31, walnut, 2),
    box(-12, -30, 24, 29, gold, 1.5),
    box(-10, -28, 20, 25, '#f8c890'),
    at(0, -15.2, anasBust(), 0.58),
  ];
}

export function pinisi(): Art {
  return [
    line('M-7 0l2-3M7 0L5-3M-9 0H9', walnut, 1.6),
    line('M-8-8v-24M4-8v-26M12-9l10-4', walnut, 1),
    shape('M-9-11h-9l2-12 7 1zM-9-23.5l-6.5-1L-9-32zM3-11h-9l1.5-13 7.5 1zM3-24.5l-7-1 7-8.5z', paper),
    shape('M5-11h5L5-26zM11.5-11l4-1L6-29zM17-12.5l4.5-1.5L6-33z', cream),
    line('M-9-11h-9l2-12 6.5-9M3-11h-9l1.5-13L3-34M21.5-14L5-33', oak, 0.4),
    shape('M-18-11q14 4 34 0-3 8-9 8H-10q-6-2-8-8', teak),
    line('M-15-8q13 3 28 0', clay, 1.2),
    shape('M4-34l5 1.5L4-31z', brick),
  ];
}

export function paperLantern(): Art {
  return [
    glow(0, -16, 26),
    oval(0, -16, 11, 12, lamplight),
    oval(0, -16, 6.5, 9, '#fff8dc'),
    line('M-8-23H8M-10.5-19h21M-10.5-13h21M-8-9H8', '#e2b87799', 0.5),
    line('M-5-15q1-3 2 0t2 0 2-1 2 1 2-1', oak, 0.7),
    line('M-5-28H5M-5-4H5', teak, 2.2),
    line('M0-3v4', brick, 1.6),
  ];
}

function peggedCard(index: number): Art {
  return at(
    0,
    0,
    [
      box(-4, 0, 8, 10, paper, 0.8),
      box(-2.5, 2, 5, 3.5, cycle(BRIGHTS, index)),
      line('M-2.5 7.8h5', indigo, 0.6),
      line('M0-1v2.5', teak, 1.2),
    ],
    1,
    ((index % 3) - 1) * 6,
  );
}

/** From the origin, to the right. */
export function lineOfCards(width: number, sag: number, count: number): Art {
  return garland(width, sag, count, peggedCard);
}

const IN_THE_SHOP: Readonly<Record<ChapterId, () => Art>> = {
  tudung: () => at(72, 92, cakeCover(), 0.9),
  potret: () => at(128, 58, anasPhotograph(), 1.05),
  pinisi: () => [line('M265 12v14m13-14v12', walnut, 0.5), at(272, 57, pinisi(), 0.95)],
  lampion: () => [line('M328 30v22', walnut, 0.6), at(328, 78, paperLantern(), 0.9)],
  kartu: () => [at(8, 95, lineOfCards(128, 3, 11)), at(264, 95, lineOfCards(128, 3, 11))],
};

export function mementos(told: readonly ChapterId[]): Art {
  return told.map((id) => IN_THE_SHOP[id]());
}
