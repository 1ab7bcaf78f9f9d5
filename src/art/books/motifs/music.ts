import { box, dot, line, shape } from '../../kit/shapes.tsx';
import type { Motif } from '../draw.ts';
import { both, face, spots } from '../draw.ts';
import {
  cream,
  gold,
  indigo,
  ink,
  lamplight,
  oak,
  paper,
  red,
  shade,
  sky,
  slate,
  stone,
  teak,
  teal,
  walnut,
} from '../paints.ts';

export const notes: Motif = (colour = paper) => [
  line('M-6 10v-22l18-4V6M-6-8l18-4', colour, 3),
  spots(colour, 11, -10, 11, 8, 7),
];

export const guitar: Motif = (colour = oak) => [
  shape(both('M0-4q11-1 8 9 9 17-8 17'), colour),
  line('M0-20V2M-4 15h8', walnut, 3.5),
  box(-3.5, -26, 7, 8, colour, 2),
  dot(0, 6, 3.8, ink),
  line('M-.7-22v37M.7-22v37', cream, 0.4),
];

export const gong: Motif = () => [
  line(both('M0-17h21l2-3M18-17v38M5-16v7'), teak, 3),
  dot(0, 3, 14, gold),
  dot(0, 3, 9, shade),
  dot(0, 3, 4.5, lamplight),
];

export const microphone: Motif = () => [
  line('M-12-6c0 20 24 20 24 0M0 9v12m-8 0H8', gold, 2),
  line('M0-14V-3', cream, 15),
  line('M-5-15H5M-6-11H6M-6-7H6M-5-3H5', slate, 1.2),
];

export const sasando: Motif = () => [
  shape(both('M0-19q8-3 12 3 8 2 7 9 5 5 1 11 0 8-7 9-5 6-13 4'), oak),
  line(both('M0 0l12-15M0 0l18-7M0 0l19 4M0 0l13 12'), cream),
  line('M0-22v43', walnut, 8),
  line(both('M0-19v37M2.3-19v37M5-20h2M5-16h2'), lamplight, 0.7),
];

export const keyboard: Motif = () => [
  line('M-11 6l22 15M11 6l-22 15', slate, 2),
  box(-21, -10, 42, 17, ink, 2),
  box(-19, -3, 38, 8, paper),
  line('M-14-3v4m5-4v4m8-4v4m5-4v4m5-4v4m6-4v4', ink, 2),
  spots(red, 2.5, -16, -7, -11, -7, 16, -7),
];

export const record: Motif = () => [
  dot(0, 0, 19, ink),
  line('M-14 0Q-13-13 0-14M14 0Q13 13 0 14', stone),
  dot(0, 0, 7, gold),
  line('M0 0h.1M8-17l-4 5 4 2-4 5', sky, 1.5),
];

export const radio: Motif = () => [
  line('M-10-9l20-12', ink, 1.3),
  box(-19, -10, 38, 26, teal, 4),
  spots(cream, 15, -8, 3),
  line('M-12 0h8m-9 3h10m-9 3h8', teak),
  line('M5-3h9M6 8h.1M13 8h.1', gold, 4),
];

export const flute: Motif = () => [
  line('M-16 17L16-17', oak, 6),
  spots(ink, 2.2, -10, 11, -6, 6.5, -2, 2, 2, -2),
  line('M8-13l4 4', red, 2),
];

export const drum: Motif = () => [
  line(both('M5-11l13-9'), teak, 2.5),
  spots(paper, 6, -5, -11, 5, -11),
  shape('M-13-5h26l4 22h-34', red),
  line('M-18 17h36M-13-5h26', indigo, 3),
  face(0, 3, 5),
];
