import { box, dot, line, shape, star } from '../../kit/shapes.tsx';
import type { Motif } from '../draw.ts';
import { both, face, spots } from '../draw.ts';
import {
  clay,
  cream,
  gold,
  ink,
  lamplight,
  leaf,
  oak,
  paper,
  red,
  rose,
  sky,
  stone,
  straw,
  teak,
  teal,
  walnut,
} from '../paints.ts';

export const coin: Motif = () => [
  dot(0, 0, 16, gold),
  line('M0-12a12 12 0 1 0 .01 0', teak, 1.3),
  box(-4, -4, 8, 8, teak, 1),
];

export const coins: Motif = () => [
  line('M-15 15h8m-8-5h8M4 15h10M4 10h10M4 5h10M4 0h10M4-5h10', teak, 6),
  line('M-15 14h8m-8-5h8M4 14h10M4 9h10M4 4h10M4-1h10M4-6h10', gold, 4),
  dot(-10, -3, 8, gold),
  box(-12, -5, 4, 4, teak),
];

export const abacus: Motif = () => [
  box(-19, -15, 38, 30, teak, 3),
  box(-16, -12, 32, 24, paper),
  line('M-16-7h32M-16 0h32M-16 7h32', oak),
  spots(red, 5, -12, -7, -7, -7, 12, -7, -12, 7, 7, 7, 12, 7),
  spots(teal, 5, -12, 0, 2, 0, 7, 0, 12, 0),
];

export const crash: Motif = () => [
  line('M-15 18V-4M-5 18V2M5 18V9M15 18v-2', gold, 6),
  line('M-18-19l12 9 6-4L18 4v-9 9H9', paper, 2.5),
];

export const scales: Motif = () => [
  line(both('M0-18v36h8M0-13h14L8 4M14-13l6 17'), walnut, 1.7),
  shape(both('M6 4h16q-8 11-16 0'), gold),
  dot(0, -14, 3, gold),
];

export const wallet: Motif = () => [
  shape('M-13-6l22-11 6 12', leaf),
  box(-18, -8, 36, 25, teak, 4),
  line('M-15-5h30v19h-30z', straw, 0.8, '2 2'),
  line('M10 4h8', walnut, 8),
  dot(10, 4, 2, gold),
];

export const moneyBox: Motif = (colour = clay) => [
  shape(both('M0-14h7v3q9 5 9 14T8 16H0'), colour),
  line('M-4-10h8', ink, 2),
  face(0, 1),
  line('M-10 11h20', cream, 1.5, '0 4'),
];

export const nugget: Motif = () => [
  shape('M-19 13l3-16 11-11 15 3 9 13-2 11', stone),
  shape('M-10-3l6-6 5 5-4 7M5 2l7-3 3 7-7 3M-13 7l5-2 2 6h-6', gold),
  star(13, -15, 5, lamplight),
];

export const pearl: Motif = () => [
  shape('M0 8C-34-4-10-24 0-18 10-24 34-4 0 8', rose),
  line(both('M0 6v-22M0 6l12-18'), paper, 0.8),
  shape('M-19 7h38Q0 25-19 7', cream),
  dot(0, 3, 7, paper),
  spots(sky, 3, 2, 5),
];

export const ring: Motif = () => [
  line('M0-6a12 12 0 1 0 .01 0', gold, 4),
  shape(both('M0-19h6l4 5L0-5'), paper),
  line('M-9-14H9', sky),
];
