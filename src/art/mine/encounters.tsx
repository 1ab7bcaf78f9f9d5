import type { Encounter } from '../../sim/career/content/mine-levels.ts';
import { openBook } from '../kit/books.tsx';
import { cup } from '../kit/indoors/household.tsx';
import { PAINT } from '../kit/palette.ts';
import { repeat } from '../kit/patterns.tsx';
import { type Art, at, box, dot, line, mirrored, oval, shape, times } from '../kit/shapes.tsx';
import { boulder, crystals, mushroom } from './cave.tsx';
import { face } from './creature-face.tsx';

const { clay, cream, gold, ink, leaf, moss, oak, paper, plum, rose, shade, shine, straw, teak, teal, walnut } = PAINT;
const STONE = '#a59d98';

function googly(): Art {
  return mirrored([dot(4, 0, 3.8, paper), dot(3.2, 0.6, 1.7, ink)]);
}

function bat(): Art {
  return [
    mirrored([shape('M6-3q10-12 22 2-6-1-7 5-4-3-7 2-4-3-8 0z', '#a26a8c'), shape('M2-7l6-9 1 12z', plum)]),
    dot(0, 0, 9.5, plum),
    at(0, -1, googly(), 0.9),
    line('M-3 4q3 2 6 0', ink, 0.8),
    mirrored(shape('M1 5h2L2 8z', paper)),
  ];
}

/** Each stands on the origin, and is up to 110 wide and 90 high. */
export const ENCOUNTER_ART: Readonly<Record<Encounter, () => Art>> = {
  bats: () => [
    at(-26, -48, bat(), 1, -12),
    at(22, -28, bat(), 0.8, 14),
    line('M22-90v10m5-10v10', ink),
    at(24, -73, bat(), 0.75, 180),
  ],
  rockfall: () => [
    at(-30, 0, boulder(STONE), 1.2),
    at(32, 0, boulder(STONE), 1.3),
    at(16, -26, boulder('#8e8682'), 1.2),
    at(-14, -24, boulder('#b8afa6'), 1.1),
    at(0, 2, boulder('#b8afa6'), 1.3),
    at(2, -50, [boulder(STONE), at(-1, -12, face())]),
    at(-30, -62, [boulder(STONE), line('M-8-34v-20m14 18v-28', shine, 3)], 0.35),
    at(40, -30, mushroom(clay), 0.7),
  ],
  mole: () => [
    box(-22, -56, 44, 56, '#7d6660', 22),
    oval(0, -14, 14, 14, '#b39a8c'),
    mirrored(line('M4-41q4 4 8 0', ink, 1.6)),
    line('M26-60h6l-6 7h6M36-76h9l-9 10h9', cream, 1.6),
    box(-3, -30, 6, 6, paper, 1),
    oval(0, -32, 5, 3.6, rose),
    mirrored([line('M7-32l14-3M7-30l14 2', cream, 0.6), oval(21, -16, 7, 5, rose)]),
    shape('M-15-51q0-15 15-15t15 15h4v3h-38v-3z', gold),
    dot(0, -57, 3.5, paper),
    shape('M-46 2q8-17 24-14 22 6 44 0 16-3 24 14z', teak),
    line('M-30-4h3m18 1h3m22-2h3', walnut, 2.5),
  ],
  flood: () => [
    line('M36-88v76', '#a9dce6', 9),
    line('M34-84v66m4-60v56', paper, 1, '8 9'),
    shape(`M-58 10q-2-16 8-22${'q6 5 13 0'.repeat(8)}q8 6 6 22z`, '#6db4c8'),
    line('M-40 0h14M8 3h18M28-15l-5-6m20 6l5-6', paper, 1.4),
    at(-16, -12, [
      mirrored([dot(6, -26, 5, leaf), dot(6, -26, 3.2, paper), dot(5.5, -26, 1.6, ink)]),
      oval(0, -16, 13, 10, leaf),
      line('M-6-18q6 5 12 0M13-10l9-22', ink),
      shape('M-17-11h34L12 4h-24z', oak),
      line('M-15-6h30M-13 0h26', walnut),
      shape('M22-32l12 3-15 5z', clay),
    ]),
  ],
  spider: () => [
    at(0, -48, [
      times(4, (i) => at(0, 0, line('M-44 0h88', shine, 0.7), 1, i * 45)),
      [0.5, 0.75, 1].map((size) => times(8, (i) => at(0, 0, line('M40 0Q31 13 28 28', shine, 0.8), size, i * 45))),
    ]),
    mirrored(times(3, (i) => at(8, -48, line('M0 0q14-12 20 2', ink, 2.6), 1, i * 26 - 26))),
    oval(0, -48, 16, 14, plum),
    at(0, -51, googly(), 1.25),
    line('M-3-43q3 3 6 0', paper),
    // She is knitting a scarf.
    box(-6, -32, 12, 26, gold, 2),
    line(repeat(3, -5, -26, 0, 7, 'h10'), clay, 2.4),
    line('M-13-38l22 8m4-8l-22 8M5-8q10 10 20 4', cream, 1.2),
    dot(28, -4, 5, clay),
  ],
  chasm: () => [
    shape('M-48-9l30-3 36 1 30 2-8 12 5 9-9 18h-70l-8-16 4-10z', '#140e1a'),
    line('M-46-6v-26M46-6v-26', teak, 4),
    line('M-46-28q14 14 28 14M46-28Q34-14 24-12l-2 14M-46-8q14 8 30 7M46-8L32 14', straw, 1.4),
    line('M-42-7l26 6M43-3L33 13', oak, 5, '1 6.5'),
    at(4, 12, googly(), 0.9),
    at(-46, -44, [shape('M0-14l13 22h-26z', gold), line('M0-6v6m0 4h0', ink, 2.2)]),
  ],
  snake: () => [
    line('M44-16q4 12-14 10h-52q-14-8 4-13h34q14-7-6-13-22-2-20-22', leaf, 13),
    line('M30-6h-52q-14-8 4-13h34q14-7-6-13-22-2-20-22', gold, 4, '0 10'),
    line('M-24-54l-9 3-3-2m3 2l-2 3', clay, 1.2),
    oval(-12, -59, 15, 11, leaf),
    at(-13, -60, face(), 1.2),
    shape('M-22-67q6-18 24-12l8 14-10-8 1 7z', teal),
    dot(10, -64, 3, paper),
    at(44, -20, openBook(clay)),
  ],
  golem: () => [
    mirrored([box(5, -18, 18, 18, '#8e8682', 5), at(34, -14, boulder(STONE), 0.8), box(22, -56, 19, 28, '#8e8682', 8)]),
    box(-27, -60, 54, 48, STONE, 13),
    line('M-18-48l7 6-3 8M18-24l-7-3', shade, 1.6),
    at(2, -26, crystals(gold), 0.7),
    box(-18, -82, 36, 28, '#b8afa6', 9),
    shape('M-18-73q0-11 12-11H7q11 0 11 9-8 2-13-2-10 7-23 4', moss),
    at(0, -66, face(), 1.4),
    at(8, -83, mushroom(clay), 0.6),
    at(-35, -32, cup(), 1.3),
  ],
};
