import { dot, line, oval, shape } from '../../kit/shapes.tsx';
import type { Motif } from '../draw.ts';
import { both, face, spots } from '../draw.ts';
import {
  brick,
  clay,
  cream,
  gold,
  ink,
  lamplight,
  leaf,
  mint,
  moss,
  oak,
  orange,
  paper,
  red,
  rose,
  sky,
  slate,
  straw,
  teak,
  violet,
  walnut,
} from '../paints.ts';

export const duck: Motif = () => [
  line('M-3 10v7h4M4 10v7h4M12-11h7', orange, 3),
  shape('M-19-5q8 5 22 1v-8h10Q20 12 0 12-16 12-19-5', paper),
  dot(8, -12, 6.5, paper),
  line('M-9 2q6 7 12 1', straw, 1.5),
  spots(ink, 2, 9, -13),
];

export const dog: Motif = () => [
  line('M8 18q10 0 10-9', oak, 4),
  shape(both('M0-3h7q5 12 5 23H0'), oak),
  oval(0, -8, 10, 10, cream),
  spots(oak, 7, 4, -10),
  spots(ink, 3, 0, -6),
  line(both('M9-15q5 3 4 11'), walnut, 6),
  line('M-6 3H6', red, 2.5),
  line('M-4-11v1m8-1v1M-3-2q3-2 6 0', ink, 1.4),
];

export const cat: Motif = (colour = orange) => [
  line('M8 18q12 0 10-13', colour, 4),
  shape(both('M0-15h5l7-6v13q0 7-6 9 7 9 5 19H0'), colour),
  oval(0, 12, 5, 8, cream),
  line(both('M8-5l9-2M8-3l8 2M2-14v3'), walnut, 0.8),
  face(0, -8),
];

export const tiger: Motif = () => [
  spots(orange, 11, -13, -13, 13, -13),
  oval(0, 1, 19, 17, orange),
  shape(both('M0 3q8-3 12 6-4 9-12 9M4-4l9-3q-2 8-9 3'), paper),
  shape(both('M0-14l8 1-8 3M0-9l5 1-5 2M19-2l-8 4 8 1M17 7l-7 1 5 4M0 4h4L0 9M7-5h3v3H7'), ink),
  line(both('M0 8q2 6 6 3'), ink),
];

export const buffalo: Motif = () => [
  shape(both('M4-10q14 1 12-13 12 18-6 20'), cream),
  shape(both('M0-12q11 0 11 8l9 2q-4 6-10 3l-1 9H0'), slate),
  oval(0, 11, 11, 8, rose),
  line(both('M3-3q2.5 3 5 0'), paper, 1.3),
  line(both('M4 9v1M0 15l3-1'), ink, 1.5),
];

export const fish: Motif = (colour = orange) => [
  shape('M-10 0l-11-10q3 10 0 20zM-4-9l2-8 10 8', clay),
  oval(4, 0, 17, 12, colour),
  line('M7-9q-5 9 0 18M-2-4q-3 4 0 8M14 4q2 2 5 0', paper, 1.2),
  spots(ink, 3, 13, -3),
];

export const catfish: Motif = () => [
  shape('M18 0C18-14-4-12-12-3l-9-9q-3 12 2 20l7-5C-4 13 18 13 18 0', slate),
  line('M15 2q8 2 7 12M5 2q-6 4-4 14M16-2q7-4 5-12', ink),
  spots(paper, 5, 6, -4, 13, -4),
  face(9.5, -4),
];

export const hermitCrab: Motif = () => [
  line('M0 8l-3 8m8-8v8m5-8 4 7M10 2V-7m6 10 1-9', red, 2),
  oval(10, 5, 9, 6, red),
  dot(-6, -1, 14, violet),
  line('M-6-1q4-3 4 2t-7 3-3-9 12-3 5 13M11 6q2 2 4 0', paper, 1.5),
  spots(paper, 6, 10, -8, 17, -7),
  spots(ink, 2.5, 10, -8, 17, -7),
];

export const elephant: Motif = (colour = violet) => [
  line('M-12 4v11M2 4v11M15-4q6 12 3 16', colour, 6),
  oval(-5, 0, 15, 12, colour),
  dot(10, -6, 9, colour),
  oval(2, -5, 6, 9, rose),
  spots(ink, 2, 13, -7),
];

export const turtle: Motif = () => [
  line(both('M0-16v3M7-6q8-3 11 4M6 10l5 6'), mint, 6),
  oval(0, 2, 11, 13, leaf),
  line(both('M0-4l5 3v6L0 8v6M5-1l5-3M5 5l5 3M0-4v-6'), lamplight),
  spots(ink, 1.5, -2, -17, 2, -17),
];

export const frog: Motif = () => [
  line(both('M8 6l9-2-3 11h5M8-12v2'), moss, 6),
  shape(both('M0-10h3c0-10 12-10 11 2Q20 16 0 16'), leaf),
  spots(paper, 7, -8, -11, 8, -11),
  spots(ink, 3, -8, -11, 8, -11),
  oval(0, 1, 6, 5, brick),
];

export const horse: Motif = (colour = teak) => [
  line('M3-16Q-12-14-15 14', ink, 7),
  shape('M-14 20Q-12-8 0-14l2-8 4 7L20 1q0 8-7 6L5 2q-1 9 5 18', colour),
  line('M10 4l5-7M9-1L1-9', red, 1.2),
  spots(ink, 2.2, 7, -8),
];

export const bee: Motif = () => [
  spots(sky, 13, -5, -11, 5, -12),
  oval(0, 1, 16, 11, gold),
  line('M-8-6V8M0-8v18M-16 1h-3', ink, 3.5),
  line('M9-2v1m0 5q2 1 4-1', ink, 1.6),
];

export const dino: Motif = () => [
  line('M-9 8v10M2 8v10M3 3q7-6 5-19h6', leaf, 6),
  shape('M-23 9q8-2 10-8C-5-9 9-4 9 5q0 12-32 4', leaf),
  line('M9-17q1.5 2 3 0', ink),
  oval(15, 15, 5, 6, paper),
  spots(mint, 3, -7, 2, -1, 0, -2, 6),
];

export const rabbit: Motif = () => [
  line(both('M5-5l3-14'), paper, 7),
  oval(0, 4, 13, 11, paper),
  line(both('M6-9l2-9M8 7h1'), rose, 2.5),
  face(0, 2),
];

export const mouseDeer: Motif = () => [
  line('M-9 2l-7 7M-6 3l-3 9M5 2l8 3-1 5M6-2l4-8-3-8m4 7v-7M-11-3l-3-3', teak, 2.5),
  oval(-2, -1, 11, 6.5, teak),
  shape('M5-10q4-9 15 1-8 7-15-1', teak),
  spots(paper, 1.8, -7, -2, -3, -4, 1, -2, -3, 0, 12, -11),
];

export const crocodile: Motif = () => [
  shape('M-23 3l9-6 3-4 3 3 3-4 3 4c2-7 9-7 10 1h14v9h-34', moss),
  line('M6 2l2 2 2-2 2 2 2-2 2 2 2-2 3 1', paper),
  spots(paper, 4, 3, -4),
  spots(ink, 2, 3, -4),
];
