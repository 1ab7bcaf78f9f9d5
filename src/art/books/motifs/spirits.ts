import { dot, line, oval, shape } from '../../kit/shapes.tsx';
import type { Motif } from '../draw.ts';
import { both, face, spots } from '../draw.ts';
import { cream, ink, leaf, mint, oak, paper, plum, red, rose, sky, stone, straw } from '../paints.ts';

export const ghost: Motif = (colour = paper) => [
  shape('M-13 16V-4c0-19 26-19 26 0v20q-3 5-6.5 0-3 6-6.5 0-3 6-6.5 0-3 5-6.5 0', colour),
  line('M-5-6v2M5-6v2M0 3v1', ink, 3.2),
];

export const sadGhost: Motif = () => [
  shape('M-12-4c0-19 25-19 25 0Q13 22-20 22q9-7 8-26', paper),
  line('M-7-5q2 3 5 0M4-5q2 3 5 0M-1 4q2-2 4 0', ink, 1.4),
  line('M8 0v2', sky, 2.5),
];

export const wisp: Motif = () => [
  shape('M-12-4c0-19 25-19 25 0Q13 22-20 22q9-7 8-26M12 0l9-4-9 12', paper),
  face(1, -6),
];

export const pocong: Motif = () => [
  shape('M0-16l-7-8q7-3 14 0zM0 18l-7 7H7z', paper),
  line('M0-7V9', paper, 20),
  dot(0, -6, 7, mint),
  face(0, -8),
  line('M-3-17h6M-9 6q9 3 18 0M-3 19h6', oak, 1.5),
];

export const granny: Motif = () => [
  spots(stone, 9, 0, -20),
  ...ghost(),
  line('M-10-11q10-11 20 0', stone, 4),
  line('M-1-5a4 4 0 1 0 0 .1M1-5a4 4 0 1 1 0 .1', plum),
];

export const kunti: Motif = () => [
  line('M0-7V1', ink, 27),
  shape('M-6 0H6l9 6-6 2Q9 24-15 24q8-6 6-16l-6-2', paper),
  dot(0, -6, 9, paper),
  shape('M-10-8Q-8-19 0-17q8-2 10 9Q3-9 0-14q-3 5-10 6', ink),
  face(0, -6),
  spots(rose, 3, -6, -2, 6, -2),
];

export const tuyul: Motif = () => [
  line(both('M3 5l9 3 2-4M12-9h1'), paper, 4.5),
  shape('M-7 0H8Q10 20-12 22q7-8 5-22', paper),
  oval(0, -10, 12, 12, paper),
  line('M-9-12H9', ink, 7),
  spots(paper, 3, -5, -12, 5, -12),
  line('M0-22q-2-5 3-4M-4-4q5 3 8-1', ink, 1.5),
];

export const ogre: Motif = (colour = leaf) => [
  shape(both('M6-12l10-10-1 15'), cream),
  oval(0, 1, 18, 17, colour),
  shape('M-11 6H11Q0 20-11 6', ink),
  line(both('M3-7l9-4'), ink, 2),
  shape(both('M3-4q5-7 10-2-4 7-10 2M4 6h5l-2 7'), paper),
  spots(ink, 3, -7, -4, 7, -4),
];

export const scarecrow: Motif = () => [
  line('M0 0v26M-20 0h40', straw, 2.5),
  shape(both('M0-4h15v8H7l2 12-5-3-4 4'), stone),
  dot(0, -10, 7, cream),
  shape('M-15-13L0-24l15 11', straw),
  spots(red, 3, -3, -9, 3, -9),
];

export const witch: Motif = () => [
  line(both('M0-16q19-2 19 34M0-14Q12 0 13 20'), cream, 7),
  line('M0 12v13', red, 5),
  ...ogre(oak),
];
