import { box, dot, line, oval, shape, star } from '../../kit/shapes.tsx';
import type { Motif } from '../draw.ts';
import { both, spots } from '../draw.ts';
import {
  clay,
  cream,
  gold,
  indigo,
  ink,
  lamplight,
  moss,
  oak,
  paper,
  red,
  rose,
  shine,
  slate,
  stone,
  straw,
  teak,
  teal,
  walnut,
} from '../paints.ts';

export const heart: Motif = (colour = red) => [
  shape('M0 16C-31-4-11-25 0-9 11-25 31-4 0 16', colour),
  line('M-12-4q1-5 5-5', shine, 2),
];

export const brokenHeart: Motif = () => [...heart(rose), shape('M0-9l-5 8 6 4-1 13 6-15-6-3', indigo)];

export const lens: Motif = (colour = gold) => [
  line('M7 7l11 11', colour, 5),
  dot(-4, -4, 15, colour),
  dot(-4, -4, 11.5, paper),
  line('M-8-8c0-6 9-6 9 0 0 3-5 3-5 7m0 4v.1', ink, 2.2),
];

export const moon: Motif = () => [
  shape('M4-17A17 17 0 1 0 17 6 14 14 0 0 1 4-17', lamplight),
  line('M-11 1q2 3 5 1', teak, 1.2),
];

export const bolt: Motif = () => [shape('M0-20h11L3-5h9L-8 21l5-19h-8', lamplight)];

export const umbrella: Motif = () => [
  line('M0-16v32q-3 5-6 0', walnut, 1.7),
  shape(both('M0-16Q18-16 21 0q-4-4-7 0-4-4-7 0-3-4-7-2'), teal),
  shape(both('M0-16Q7-10 7 0q-3-4-7-2'), paper),
];

export const pickaxe: Motif = () => [line('M-14 19L8-11', oak, 4), shape('M-12-18Q14-22 21 5 8-12-12-18', cream)];

export const cloth: Motif = (colour = indigo) => [
  line('M-20-17h40', teak, 2.5),
  box(-15, -19, 30, 38, colour, 1),
  shape(both(`M0-15${'q7 0 7 7 0-7 7-7 0 7-7 7 7 0 7 7-7 0-7-7 0 7-7 7 0-7 7-7-7 0-7-7m0 14'.repeat(2)}`), cream),
  line('M-13 16h26', gold, 1.5),
];

export const sarong: Motif = () => [
  line('M-25-19q25 5 50 0', ink),
  box(-14, -17, 28, 36, moss),
  line('M-8-16v34M0-16v34M8-16v34M-13-9h26M-13 1h26M-13 11h26', shine, 3),
  line(both('M10-20v5'), red, 2.5),
];

export const telescope: Motif = () => [
  line('M-9 21L0 2l9 19M0 2v19', oak, 2),
  line('M-16 6L4-4', gold, 5),
  line('M2-3l11-6', cream, 9),
  star(19, -21, 5, lamplight),
];

export const sandal: Motif = () => [
  shape('M0-21c15 0 11 16 8 24C12 26-11 26-8 4-13-8-12-21 0-21', indigo),
  shape('M0-19c12 0 9 14 6 22C9 23-9 23-6 4-11-8-9-19 0-19', paper),
  line('M-8 3Q-6-8 1-11 7-7 8 3M1-11v-3', indigo, 3),
];

export const clock: Motif = () => [
  line(both('M9 12l4 7M9-17l6 5'), gold, 4),
  dot(0, 1, 16, gold),
  dot(0, 1, 13, paper),
  line('M0-9V1l-5-5', ink, 2),
];

export const chair: Motif = () => [
  line(both('M0-20h6q5 0 5 6v36M0-12h11M4-12V5M0 15h11M11-2h5v8'), walnut, 2.5),
  line('M-13 7h26', clay, 5),
];

export const mortar: Motif = () => [
  line('M-3-4l-9-15', slate, 3),
  line('M7-15l13 8', oak, 2.5),
  line('M9-19l-5 8', teak, 7),
  shape(both('M0 0h20q-2 12-11 13v3H0'), stone),
  oval(0, 0, 20, 4, slate),
  spots(paper, 1.2, -9, 7, -2, 10, 6, 7, 11, 8, 1, -7, -9, -7),
];

export const flagBasket: Motif = () => [
  shape('M-10-19q6-3 11 0t12 0V2h-23', paper),
  shape('M-10-19q6-3 11 0t12 0v9q-7 3-12 0t-11 0', red),
  shape('M-18-1h36l-6 20h-24', oak),
  line('M-18-1h36M-15 6h30M-13 13h26M-8 0l2 18M0 0v18M8 0L6 18', walnut, 1.3),
];

export const key: Motif = () => [line('M0-5a7 7 0 1 1 .01 0v25h8M0 13h6', gold, 3.5)];

export const keris: Motif = () => [
  shape('M0-28q5 6 2 10t2 8 1 8q0 6 8 9H-7Q-2 2-4-2t0-8 1-8 3-10', cream),
  line('M0-20q-2 3 0 7t0 8 1 10', slate, 0.8),
  line('M-7 8h20M0 9v4', gold, 2.5),
  line('M0 15q1 6-5 9', oak, 6),
];

export const press: Motif = () => [
  line(both('M0-13h14v32M0 19h18M0 13h14'), walnut, 4),
  line('M0-20V1M-9-20H9M-8 2H8', slate, 3),
  line('M-3-8l6-1m-6 5 6-1', slate, 1.3),
  shape('M-9 6H9l3 12h-24', paper),
  line('M-6 9H6m-13 3H7m-14 3h9', ink),
];

export const lontar: Motif = () => [
  line('M-17-9h34M-17 0h34M-17 9h34', straw, 7),
  line('M-16-9h32M-16 0h32M-16 9h32', walnut, 1.2, '1 2 3 2'),
  line('M0-14v32', red, 1.3),
];

export const wheel: Motif = () => [
  line('M0-16a16 16 0 1 0 .01 0', walnut, 3.5),
  line(both('M0-15v30M0 0h15M11-11l-22 22'), straw, 1.8),
  dot(0, 0, 4, walnut),
];

export const chain: Motif = () => [
  line('M-15-4h6a4 4 0 0 1 0 8h-6a4 4 0 0 1 0-8M9-4h6a4 4 0 0 1 0 8H9a4 4 0 0 1 0-8M-8 0H8', ink, 2.5),
];

export const schoolBoard: Motif = () => [
  box(-20, -13, 40, 26, oak, 2),
  box(-18, -11, 36, 22, moss),
  line('M-14 4l4-9 4 9zM-3-4h7v8h-7zM11-4a4 4 0 1 0 .01 0', paper, 1.2),
];
