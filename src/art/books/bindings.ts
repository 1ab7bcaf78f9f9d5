import type { VNode } from 'preact';
import { mix } from '../kit/palette.ts';
import { line, shape } from '../kit/shapes.tsx';
import type { Length } from './designs/design.ts';
import { both, spots } from './draw.ts';
import { brick, cream, gold, ink, lamplight, paper, red, teal, walnut } from './paints.ts';

/** What the covers of one family share. The trim is drawn over the picture, in its coordinates. */
export interface Binding {
  readonly spine: string;
  readonly pages: string;
  readonly trim: (cloth: string) => VNode[];
}

// The spines match the signs over the shelves.

export const NOVEL: Binding = {
  spine: brick,
  pages: paper,
  trim: () => [line(both('M22.5-27v-9.5H13M20-31v-3h-3'), cream, 0.7)],
};

export const BUSINESS: Binding = {
  spine: teal,
  pages: paper,
  trim: () => [shape('M-25-39h50v8H5l-5 3-5-3h-20', teal), line(both('M0-37.5l3 3-3 3M7-34.5h14'), lamplight)],
};

export const KIDS: Binding = {
  spine: gold,
  pages: paper,
  trim: () => [line('M-25-39h51', paper, 8, '0 7.14'), line('M-25-38.5h51', red, 3, '0 7.14')],
};

/** The kids shelf's books for teenagers, which go without its nursery scallops. */
export const TEENS: Binding = {
  spine: gold,
  pages: paper,
  trim: () => [shape('M-25-39h13l-13 13M25 39H12l13-13', gold)],
};

export const RARE: Binding = {
  spine: walnut,
  pages: lamplight,
  trim: (cloth) => [
    line('M-25-39h50v78h-50z', mix(cloth, ink, 0.45), 8),
    line('M-21-35h42v70h-42z', gold, 0.9),
    shape(both('M25-39H10q0 6 6 6-1 5 4 4 0 6 5 6M25 39H10q0-6 6-6-1-5 4-4 0-6 5-6M0-39l4 4-4 4M0 39l4-4-4-4'), gold),
    spots(brick, 2.5, -21, -35, 21, -35, -21, 35, 21, 35),
  ],
};

/** The front board's corner and width, and how far the pages run back from it. All stand on y = 84. */
export const BOARDS: Record<Length, readonly [x: number, y: number, width: number, depth: number]> = {
  short: [4, 8, 51, 0],
  usual: [0, 3, 57, 3],
  long: [0, 10, 51, 9],
};
