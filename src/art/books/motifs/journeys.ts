import { box, dot, line, shape } from '../../kit/shapes.tsx';
import type { Motif } from '../draw.ts';
import { both, face, spots } from '../draw.ts';
import {
  brick,
  clay,
  cream,
  gold,
  indigo,
  ink,
  lamplight,
  mint,
  oak,
  orange,
  paper,
  red,
  skin,
  slate,
  straw,
  teak,
  teal,
  walnut,
} from '../paints.ts';

const wheels: Motif = () => [spots(ink, 9, -11, 11, 12, 11), spots(cream, 3.5, -11, 11, 12, 11)];

export const train: Motif = () => [
  line(both('M5 12l12 18M0 21h14M0 27h18'), mint, 1.3),
  box(-13, -19, 26, 33, cream, 7),
  shape('M-13 0l13 5 13-5v14h-26z', clay),
  shape(both('M1-12h9v9h-9z'), indigo),
  spots(lamplight, 5, -7, 8, 7, 8, 0, -18),
  line('M-13 15h26', ink, 3),
];

export const bus: Motif = (colour = clay) => [
  box(-20, -11, 40, 22, colour, 5),
  line('M-19 4h38M-10-13h16', paper, 2.5),
  shape('M-16-7h7v7h-7m10-7h7v7h-7m10-7h7v7h-7m10-7h6v7h-6', lamplight),
  ...wheels(),
];

export const truck: Motif = () => [
  shape('M-21-14H7V10h-28', teal),
  shape('M8-7h8l5 8v9H8', red),
  shape('M10-5h5l3 6h-8M-18-11H4V4h-22', lamplight),
  face(-7, -6),
  ...wheels(),
];

export const car: Motif = () => [
  box(-9, -19, 16, 7, teak, 2),
  shape('M-20 11V2l6-3q2-12 13-12T13-2q8 1 8 13', red),
  shape('M-11-1q2-9 10-9T10-1', paper),
  spots(teak, 5, -6, -4, 0, -5, 5, -3),
  ...wheels(),
];

export const ferry: Motif = () => [
  shape('M-3-19h7v9h-7', gold),
  shape('M-10-12h20v7h6V5h-32V-5h6', paper),
  line('M-12 0h25M-6-8H7', indigo, 2.5, '0 4'),
  shape('M-22 4h45l-7 12h-34', slate),
];

export const pinisi: Motif = (colour = paper) => [
  line('M-7-21V9M6-24V9', walnut, 1.3),
  shape('M-8-19l-11 6-2 18h13M5-22l-10 6V5H5M8-20Q17-10 22 2L8 5', colour),
  shape('M-22 6l8 2H8l16-5-9 13h-32', teak),
  line('M-16 11h31', gold),
];

export const royalBarge: Motif = () => [
  line('M0-20V8', gold, 1.5),
  shape('M-13-13l24-8 4 20-24 6', lamplight),
  line('M-11-4l24-7', clay, 3),
  shape(both('M0 8q18 0 17-13h4q4 21-21 21'), gold),
  spots(brick, 2.5, -10, 10, 0, 12, 10, 10),
];

export const canoe: Motif = (colour = clay) => [
  shape('M-21-6q21 10 42 0Q16 8 0 8T-21-6', colour),
  line('M-14 2q14 4 28 0', paper, 1.3),
];

export const rower: Motif = () => [
  line('M0-4v4', indigo, 9),
  dot(0, -12, 4.5, skin),
  shape('M-9-13l9-8 9 8', teak),
  ...canoe(),
  line('M3-5l-12 17', walnut, 1.6),
];

export const paperBoat: Motif = () => [
  shape('M0-17l12 20h-24', cream),
  shape('M-21-3L0 3l21-6-10 17h-22', paper),
  line('M0-16V3l-11 11M0 3l11 11', red, 0.8, '2 2'),
];

export const suitcase: Motif = (colour = clay) => [
  line('M-6-9v-6H6v6', walnut, 2.5),
  box(-18, -10, 36, 26, colour, 4),
  line(both('M11-9v24'), straw, 3),
  dot(-2, -1, 4, paper),
  box(0, 6, 7, 5, gold),
];

export const signpost: Motif = () => [
  line('M0-19v39', walnut, 3),
  shape('M-11-16h23l6 6-6 6h-23', paper),
  shape('M11-1h-23l-6 6 6 6h23', gold),
];

export const tent: Motif = () => [
  shape('M0-15l21 29h-42', orange),
  shape('M0-7l8 21H-8', lamplight),
  line('M-3-19l24 33M3-19l-24 33', cream),
];

export const letter: Motif = () => [
  box(-19, -13, 38, 26, paper, 2),
  line('M-17-11h34v22h-34z', clay, 1.4, '3 4'),
  line('M-14-7L0 3l14-10', oak),
  dot(0, 3, 3.5, red),
];
