import { box, dot, line, oval, shape } from '../../kit/shapes.tsx';
import type { Motif } from '../draw.ts';
import { both, spots } from '../draw.ts';
import {
  brick,
  clay,
  cream,
  gold,
  indigo,
  ink,
  moss,
  paper,
  red,
  rose,
  skin,
  slate,
  teak,
  teal,
  walnut,
} from '../paints.ts';

export const family: Motif = (colour = clay) => [
  line('M-10 4v10', teal, 13),
  line('M10 5v9', colour, 13),
  line('M-10-11h.1M8-10h2l2 5', ink, 13),
  spots(skin, 11, -10, -8, 10, -7, 0, 4),
  line('M0 14v2', gold, 10),
  line('M-12-8h.1m4 0h.1M8-7h.1m4 0h.1M-2 4h.1m4 0h.1', ink, 1.6),
];

export const portrait: Motif = () => [box(-22, -23, 44, 48, walnut, 2), box(-19, -20, 38, 42, cream), ...family()];

export const woman: Motif = (colour = teal) => [
  spots(ink, 20, 0, -8),
  spots(ink, 12, -11, -13),
  shape('M-16 22q0-17 16-17t16 17', colour),
  oval(2, -4, 8, 10, skin),
  shape('M-8-4Q4-6 6-13l5 5Q8-22-6-14', ink),
  line('M-19-20l13 10M-5 7l7 10 5-10', gold, 1.5),
  line('M2-4v1m5-1v1M3 2h2', ink, 1.3),
];

export const mask: Motif = () => [
  shape(both('M0-24l5 7 8-4 3 15H0'), gold),
  shape(both('M0-11h13Q15 12 0 19'), paper),
  line(both('M3-5q4-4 8-2M4 0l5-1M0 5l2 1'), ink, 1.4),
  line('M-3 11q3 2 6 0', red, 2),
];

export const smile: Motif = () => [
  dot(0, 0, 17, paper),
  line('M-9-4q3-5 6 0M3-4q3-5 6 0', ink, 1.8),
  shape('M-10 2h20C8 15-8 15-10 2', brick),
  spots(rose, 4, -13, 1, 13, 1),
];

export const peddler: Motif = () => [
  line('M-5 21l5-11 6 11', ink, 3),
  line('M0-3V7', indigo, 9),
  dot(0, -12, 5, skin),
  shape('M-11-13L0-22l11 9', teak),
  line(both('M0-6l16 1-4 13m4-13 4 13'), walnut, 1.3),
  shape(both('M10 7h12v6q-6 5-12 0'), slate),
];

export const sleeper: Motif = () => [
  oval(2, 8, 21, 3, moss),
  line('M-2 2h8l6-10 6 11M10-7l9-3', indigo, 5),
  line('M-8 1H1', paper, 9),
  dot(-14, -4, 7, skin),
  shape('M-23-4l1-10 12 2 2 4', walnut),
  line('M-17-3h2m3-1h2m-4 4h2', ink),
  spots(paper, 4, -7, -14, -2, -19),
];
