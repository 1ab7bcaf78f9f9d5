import type { WeekId } from '../sim/career/content/weeks.ts';
import { PELOG_BARANG, PELOG_LIMA, PELOG_NEM, SLENDRO, type Tuning } from './tunings.ts';

export interface Piece {
  readonly tuning: Tuning;
  /** In seconds, at midday. */
  readonly beat: number;
  /** The core melody. Each line is one cycle of the gong: four bars of four beats, which lean on their last. */
  readonly lines: readonly [opening: string, answer: string, high: string, home: string];
}

export const PIECES: Readonly<Record<WeekId, Piece>> = {
  // Climbs a step at a time, like a lesson.
  school: {
    tuning: SLENDRO,
    beat: 0.86,
    lines: ['1213 2325 3565 3.32', '2356 5321 2.32 5316,', "3556 561'2' 1'61'5 6.53", '5.65 3212 3.53 2.16,'],
  },
  // Repeated notes, for the parade.
  independence: {
    tuning: PELOG_BARANG,
    beat: 0.76,
    lines: ['2253 2256 7765 3.23', '5576 5532 3353 27,7,6,', "6672' 772'3' 2'765 7.76", '5653 5532 7,232 3.7,6,'],
  },
  // Wide, easy leaps.
  holidays: {
    tuning: SLENDRO,
    beat: 0.92,
    lines: ['5,.12 5.32 1.25 3.21', '2.56 5.21 6,132 1.6,5,', "5.61' 2'.1'6 1'.56 3.65", '6532 5.31 2.6,1 2.6,5,'],
  },
  // A pantun: the last two lines rhyme with the first two.
  language: {
    tuning: PELOG_NEM,
    beat: 0.94,
    lines: ['3532 1235 6535 2.23', '5321 3212 3531 2.16,', "561'2' 1'656 1'635 2.23", '6532 5353 2131 2.16,'],
  },
  // Every line runs downhill.
  rains: {
    tuning: PELOG_LIMA,
    beat: 1.04,
    lines: ['6.54 5.42 4.21 2.41', '5.42 4.21 6,.12 1.6,5,', "1'.65 6.54 6542 4.65", '4.54 2.42 1.21 6,.6,5,'],
  },
  // The last line looks back at the first.
  yearEnd: {
    tuning: PELOG_BARANG,
    beat: 0.96,
    lines: ['6,7,23 5.32 3567 6.53', '5.67 6532 7,.23 2.7,2', "567. 2'.76 72'3'2' 7.65", '3.56 7653 2.35 327,6,'],
  },
  // Few notes, close together.
  ramadan: {
    tuning: PELOG_NEM,
    beat: 1.12,
    lines: ['1.21 2.32 3.53 2.12', '3.21 6,.12 1.6,5, 6,.21', "3.56 5.65 6.1'6 5.53", '5.32 3.21 2.16, 1.21'],
  },
  // Goes from house to house, and comes home.
  lebaran: {
    tuning: SLENDRO,
    beat: 0.78,
    lines: ["3561' 6535 2356 3532", "1235 6561' 6353 2121", "561'2' 3'2'61' 2'1'56 1'.65", '3635 2523 1312 6,121'],
  },
};
