import type { Base, Flavour, Way } from '../../sim/career/content/dishes.ts';
import { mix, PAINT, STEEL } from '../kit/palette.ts';
import { type Art, at, box, line, oval, shape } from '../kit/shapes.tsx';
import { bananaLeaf, plate } from './pastries.tsx';

/** The colour of each when steamed, and one piece of it, centred on the origin. */
const PIECES: Readonly<Record<Base, readonly [colour: string, outline: string, marks: string]>> = {
  cassava: ['#f3e2b4', 'M-13-4l23-3q4 5 2 11L-11 6q-4-5-2-10', 'M-9 1L8-1'],
  banana: ['#f5d55c', 'M-14-7Q0 2 14-7 13 7 0 7T-14-7', 'M-9-1q9 7 18 0'],
  sweetPotato: ['#a0568f', 'M-15 2Q-5-12 8-5l7 3Q6 11-8 5z', 'M-5-2v2m7 1v2m4-6v2'],
  corn: ['#f7c433', 'M-9-6L10-4q7 4 0 8L-9 6q-7-6 0-12', 'M-9-2h19M-9 2h19M-6-5V5m5-10V5m5-9v8'],
  taro: ['#cdb4d6', 'M-12-6h11V6h-11zM1-6h11V6H1z', 'M-8-2h1m2 4h1m9-4h1m2 4h1'],
  breadfruit: ['#d5d67c', 'M-13 5a13 13 0 0 1 26 0H4q-4-5-8 0z', 'M-9 1l3 1M0-5v3m9 3L6 2'],
  toast: ['#eec584', 'M-9 7V-2q-5-7 9-7t9 7v9z', 'M-6 4v-7q6-5 12 0v7z'],
  stickyRice: ['#f1ead8', 'M-12 6Q-6-9 0-9T12 6Q0 9-12 6', 'M-5 2l1-1m3-4h2m3 5l1 1M0 4h1'],
};

/** What it is served on, and how far it has browned. */
const SERVINGS: Readonly<Record<Way, readonly [under: () => Art, browned: number]>> = {
  steamed: [
    () => [
      box(-21, -14, 42, 13, PAINT.oak, 5),
      oval(0, -14, 21, 6, PAINT.teak),
      line('M-18-5h37', PAINT.straw, 2, '2 4'),
      line('M-15-27q-3-3 0-6t0-6M16-27q-3-3 0-6t0-6', STEEL, 1.6),
    ],
    0,
  ],
  fried: [() => plate(PAINT.indigo), 0.4],
  grilled: [() => [bananaLeaf(), line('M-22-8l44-14', PAINT.teak, 1.6)], 0.2],
  baked: [
    () => [line('M-22-11h44', PAINT.brick, 4), box(-19, -15, 38, 14, PAINT.clay, 5), oval(0, -15, 19, 5, PAINT.brick)],
    0.3,
  ],
};

const TOPPINGS: Readonly<Record<Flavour, () => Art>> = {
  coconut: () => [
    shape('M-7-3a7 7 0 0 0 14 0', PAINT.walnut),
    oval(0, -3, 7, 3, PAINT.teak),
    oval(0, -3, 5.5, 2, PAINT.paper),
    line('M-10 5l2 1m5 1h2m6-1l2-1', PAINT.paper, 1.4),
  ],
  pandan: () => [
    shape('M-3 4Q-10-2-9-9-2-5-3 4 0-9 11-9 7 1-3 4', PAINT.moss),
    line('M-8 5q4-3 7 0t8-1', '#8fc468', 2.5),
  ],
  chilli: () => [shape('M6-6Q10 6-11 3 0 0 2-7z', '#d0362a'), line('M4-6q0-4 4-4', PAINT.moss, 2)],
  ginger: () => [line('M-7 1H5M-2 0l-2-5M2 0l4-5', PAINT.teak, 6), line('M-7 1H5M-2 0l-2-5M2 0l4-5', PAINT.straw, 4.2)],
  palmSugar: () => [
    line('M-9 4q2 4 4 0t4 1 4-1 5 2', '#b5651d', 2.4),
    box(-5, -6, 10, 9, '#a0561c', 2),
    oval(0, -6, 5, 2, '#d08a3a'),
  ],
  chocolate: () =>
    at(0, -2, [box(-7, -5, 14, 10, '#4a2a1c', 1.5), line('M-6 0H6M-2.3-4v8m4.6-8v8', PAINT.teak)], 1, -15),
  cheese: () => [shape('M-8 3v-5l11-7 5 6v6z', '#ffd040'), line('M-8-2l16-1M-3 1h.1M3 0h.1M2-6h.1', '#d9922a', 1.5)],
};

function pieceOf(base: Base, way: Way): Art {
  const [colour, outline, marks] = PIECES[base];
  const fill = mix(colour, '#c9741f', SERVINGS[way][1]);
  return [
    shape(outline, fill),
    line(outline + marks, mix(fill, PAINT.walnut, 0.4), 0.8),
    way === 'grilled' && line('M-6-2l-2 5m8-5l-2 6m8-7L4 3', PAINT.ink, 1.4),
  ];
}

export function dishArt(base: Base, way: Way, flavour: Flavour): Art {
  const piece = pieceOf(base, way);
  return [SERVINGS[way][0](), at(-6, -20, piece, 1, -14), at(5, -15, piece, 1.05, -4), at(2, -28, TOPPINGS[flavour]())];
}

export function baseArt(base: Base): Art {
  return at(0, -13, pieceOf(base, 'steamed'), 1.45);
}

export function flavourArt(flavour: Flavour): Art {
  return at(0, -14, TOPPINGS[flavour](), 1.9);
}
