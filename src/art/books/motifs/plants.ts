import { box, line, oval, shape, star } from '../../kit/shapes.tsx';
import type { Motif } from '../draw.ts';
import { both, spots } from '../draw.ts';
import { brick, clay, gold, indigo, lamplight, leaf, moss, orange, paper, red, sky, teak, walnut } from '../paints.ts';

export const tree: Motif = (colour = leaf) => [
  line('M0 22V0M0 12l7-8', teak, 4),
  spots(colour, 19, -10, -3, 10, -3, -5, -13, 6, -13, 0, -3),
  spots(gold, 3.5, -11, -3, -4, -14, 8, -10, 1, -3, 13, 0),
];

export const pine: Motif = () => [
  line('M0 10v9', teak, 4),
  shape(both('M0-21l9 12H5l9 11H8l9 11H0'), moss),
  line(both('M2 3q2 2.5 4 0'), paper),
];

export const rice: Motif = () => [
  line('M-2 24Q-2-24 12-14M-2 24Q-4-14-14-6', moss, 1.3),
  shape('M-2 24Q0 2 14-2 3 8-2 24-4 10-17 6q10 6 15 18', leaf),
  line('M3-11q9-10 14 8M4-16q14-8 17 10M-7-4q-8-8-11 7M-7-8q-12-7-15 9', gold, 3, '1.5 3.3'),
];

export const flower: Motif = (colour = paper) => [
  line('M0-3q-5-5-1-9M3-1q3-6 8-5M2 2q7 1 6 7M-2 2q1 7-5 8M-3-1q-7 3-9-2', colour, 9),
  star(0, 0, 7),
];

export const sprout: Motif = () => [
  line('M0 10V-6', moss, 2),
  shape(both('M0-5q0-14 16-13Q16-3 0-5'), leaf),
  shape(both('M0 6h11L8 21H0'), clay),
  line('M-11 7h22', brick, 3),
];

export const seedling: Motif = () => [
  shape('M-12 0h24l-2 22h-20', sky),
  spots(paper, 8, -6, 17, 0, 18, 6, 17),
  line('M0 13Q-5 2 1-9', moss, 2),
  shape('M1-8q-1-13 14-12Q15-6 1-8q-13 3-14-9Q0-19 1-8', leaf),
  oval(0, 13, 4, 3, moss),
];

export const wateringCan: Motif = () => [
  line('M8-5c15-4 15 15 0 14M-6 7l-11-12', indigo, 3),
  box(-8, -9, 19, 22, indigo, 3),
  line('M-20-3l5-5', gold, 3),
  spots(sky, 2.5, -23, 3, -25, 10, -20, 9),
];

export const nutmeg: Motif = () => [
  shape(both('M0-12q4-12 18-8Q14-8 0-12'), leaf),
  oval(0, 3, 14, 16, gold),
  oval(0, 4, 8, 12, walnut),
  line(both('M0 15V-7M0 14Q9 4 4-5'), red, 1.8),
];

export const clove: Motif = () => [
  shape(both('M0 20Q4-2 21 2 20 18 0 20'), leaf),
  line('M0 18V-10M-3 12l-8-16M3 12l8-16', walnut, 4),
  spots(clay, 8, 0, -16, -13, -9, 13, -9),
  line('M-5-14l5 5 5-5M-17-5l6 2 3-6M17-5l-6 2-3-6', walnut, 2.5),
];

export const bamboo: Motif = () => [
  line('M-6 24v-48M5 24v-42', leaf, 5, '7 5.5'),
  shape('M7-8q4-9 14-8-4 9-14 8M-8-14q-4-9-13-7 3 8 13 7M7 4q8-4 13 2-7 3-13-2', moss),
];

export const seaweed: Motif = () => [
  line('M0 20q-7-8 0-16t0-19M-12 20q4-7-1-13t-1-14M12 20q-4-7 1-13t1-14', leaf, 4.5),
  spots(paper, 2.5, -7, -10, 7, -15, 6, -2),
];

export const cucumber: Motif = () => [
  line('M-13 9Q2 10 13-7', leaf, 11),
  line('M-13 7Q0 7 10-7', lamplight, 1.2, '2 3'),
  star(17, -12, 5),
];

export const sprig: Motif = (colour = leaf) => [
  shape(both('M0-4q-9-9 0-19M0 4q2-14 16-14Q15 4 0 4M0 15q4-12 18-10Q14 17 0 15'), colour),
  line('M0 22v-32', moss, 1.4),
];

export const turmeric: Motif = () => [
  shape(both('M0 6Q-8-10 0-24M0 6Q2-14 17-17 16-2 0 6'), leaf),
  line('M-13 14q13-7 26 0M-3 12l-3 7M5 12l3 8M0 6v4', orange, 6),
];
