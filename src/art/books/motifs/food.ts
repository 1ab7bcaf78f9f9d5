import { box, dot, line, oval, shape } from '../../kit/shapes.tsx';
import type { Motif } from '../draw.ts';
import { both, face, spots } from '../draw.ts';
import {
  clay,
  cream,
  gold,
  ink,
  lamplight,
  leaf,
  moss,
  oak,
  orange,
  paper,
  red,
  rose,
  shine,
  stone,
  straw,
  teak,
  violet,
} from '../paints.ts';

export const bowl: Motif = (colour = clay) => [
  line('M-7-12q-3-3 0-6M0-13q-3-4 0-8M7-12q-3-3 0-6', paper, 1.5),
  oval(0, -1, 16, 8, lamplight),
  spots(orange, 6, 5, -4),
  shape(both('M0-1h19q0 12-11 16v3H0'), colour),
  line('M-13 5q3 4 6.5 0t6.5 0 6.5 0 6.5 0', paper, 1.3),
];

export const chilli: Motif = () => [
  shape('M2-12C-2 2-6 10-18 16 4 18 16 2 14-10', red),
  line('M3-12q6-3 11 2M9-13q0-6 6-7', moss, 3),
  line('M6-5Q5 1 1 5', shine, 1.5),
];

export const cake: Motif = () => [
  line('M-20 15h40', paper, 3),
  shape('M-16-9q16 12 32 0v22h-32', oak),
  shape('M-17-11q17 11 34 0v9q-4 5-8 1-4 7-9 2-5 5-9-2-4 4-8-1', paper),
  dot(3, -9, 3.5, red),
  face(0, 6, -3),
];

export const pot: Motif = (colour = stone) => [
  line('M-7-17q-3-3 0-6M7-17q-3-3 0-6M-19 0h38M0-14v3', cream, 2.5),
  box(-15, -6, 30, 22, colour, 5),
  shape('M-17-7Q0-19 17-7', colour),
  line('M-10 0v9M-15-6h30', shine, 2),
];

export const cloche: Motif = () => [
  shape('M-18 10C-18-15 18-15 18 10', cream),
  line('M-21 12h42M0-11v1', gold, 3.5),
  spots(ink, 9, 0, 0),
  spots(cream, 2.4, -2, 0, 2, 0),
  line('M-2 4v2m2-2v2m2-2v2', ink, 1.3),
];

export const bottle: Motif = () => [
  shape(both('M0-20h3v9q7 4 7 10v21H0'), ink),
  box(-4, -23, 8, 5, red, 1),
  box(-10, 0, 20, 15, gold),
  shape('M-7 7H7Q0 19-7 7M0 1q4 5 0 5t0-5', red),
];

export const klepon: Motif = () => [
  line('M-4 12l-7 7M5 12l7 5 3-3', ink, 2),
  dot(0, 0, 15, leaf),
  spots(paper, 1.8, -9, -7, -4, -11, 2, -12, 8, -9, -12, 0, 11, -3, -8, 8, 9, 8),
  face(0, -1, 5),
  shape('M12-12q1-9 6-8t-6 8M16-6q4-6 6-2t-6 2', teak),
];

export const lolly: Motif = () => [
  line('M-9 4l2 12M9 4L7 16', cream, 3),
  line('M-12-12l2 13', red, 14),
  line('M12-12L10 1', violet, 14),
  line('M-16-13l1 6M8-13v4', shine, 2),
  line('M-14 6v5M14 6v3', paper, 2),
  face(-11, -4),
  face(11, -4),
];

export const tiffin: Motif = () => [
  line('M-13 14v-26q13-16 26 0v26', cream, 1.6),
  line('M-8-7H8M-8 3H8M-8 13H8', paper, 9),
  spots(clay, 3.5, 0, -7, -5, 3, 5, 3, 0, 13),
];

export const tumpeng: Motif = () => [
  oval(0, 15, 20, 6, leaf),
  shape('M0-22l14 36q-14 5-28 0', lamplight),
  shape('M0-23l5 13H-5', leaf),
  spots(red, 5, -14, 14, 0, 18, 14, 14),
  spots(paper, 6, -7, 17, 7, 17),
];

export const pancake: Motif = () => [
  oval(0, 5, 21, 8, leaf),
  oval(0, 3, 16, 7, teak),
  oval(0, 0, 16, 7, straw),
  oval(0, -1, 11, 4, cream),
  spots(leaf, 7, 15, 3, 11, 7),
];

export const chefHat: Motif = () => [
  spots(paper, 17, -10, -6, 0, -11, 10, -6),
  box(-11, -4, 22, 19, paper, 2),
  face(0, 3),
  spots(rose, 3, -7, 7, 7, 7),
];
