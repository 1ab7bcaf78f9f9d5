import { box, line, shape } from '../../kit/shapes.tsx';
import type { Motif } from '../draw.ts';
import { both, spots } from '../draw.ts';
import {
  brick,
  clay,
  cream,
  gold,
  indigo,
  ink,
  lamplight,
  oak,
  orange,
  paper,
  red,
  shine,
  slate,
  stone,
  teak,
  teal,
  walnut,
} from '../paints.ts';

export const lighthouse: Motif = () => [
  shape(both('M0-17l27-9v16'), lamplight),
  shape(both('M0-12h5l4 36H0'), paper),
  shape('M-6-5H6l1 7H-7M-8 10H8v7H-8M-7-20l7-7 7 7', red),
  box(-4, -20, 8, 8, gold),
  line('M-7-12H7M-11 25h22', slate, 2.5),
];

export const volcano: Motif = () => [
  spots(stone, 11, 0, -19, -8, -22, 7, -24),
  shape(both('M0-10h5Q10 6 24 16H0'), slate),
  shape('M-5-11H5L9-1 4-4 1 5-3-3-9 0', orange),
];

export const greatWave: Motif = () => [
  shape('M-24 20Q-20-16 4-16q14 0 14 12C4-12-2 14 24 20', teal),
  line('M-15-3Q-8-17 5-16q11 1 13 11', paper, 4, '0 3.5'),
  line('M-12 16Q-10-4 0-8', shine, 1.5),
];

export const hotel: Motif = () => [
  shape(both('M0-20h7v7h12v33H0'), cream),
  shape(both('M0-27l10 8H0M7-17h10l5 5H7M0 9h4v11H0'), brick),
  shape(both('M0-13h2v7H0M8-7h7v7H8M8 6h7v8H8M0-2h2v7H0'), indigo),
];

export const tower: Motif = () => [
  box(-12, -24, 24, 50, slate),
  shape(both(`M2-20${'h7v5h-7zm0 8'.repeat(5)}`), ink),
  box(2, -12, 7, 5, lamplight),
];

export const stiltHouse: Motif = () => [
  line(both('M4 6v15M12 6v15M0 8h16'), walnut, 2),
  box(-13, -7, 26, 14, oak),
  shape(both('M0-20h9l11 14H0'), teak),
  shape(both('M0-2h2v9H0M6-2h4v4H6'), lamplight),
];

export const stupa: Motif = () => [
  shape(both('M0-24l2 10h3v4q9 2 9 15h4v5h4v6H0'), stone),
  shape(both('M4-6l2 3-2 3-2-3M9-2l2 3-2 3-2-3M0 6h17v1H0'), slate),
];

export const mill: Motif = () => [
  spots(paper, 7, 13, -23, 7, -26, 1, -27),
  shape('M-20 16V-2l10-7v7l10-7v7h10l1-17h5l2 35', brick),
  line('M-15 7h30', lamplight, 4, '0 7'),
];

export const stall: Motif = () => [
  box(-16, -8, 32, 26, teak),
  box(-13, -8, 26, 15, lamplight),
  shape(`M-15-18h30l5 11${'q-4 7-8 0'.repeat(5)}`, clay),
  shape(both('M3-18h6l3 11q-4 7-8 0'), paper),
  line('M-18 8h36', walnut, 2.5),
  line('M-7 3v1m7-2v2m7-1v1', indigo, 4.5),
];

export const gate: Motif = () => [
  shape(both('M6-22l4 5v5h3v7h3v8h3v9h2v8H6'), gold),
  line(both('M7-5h8M7 3h11M7 12h13'), teak),
];
