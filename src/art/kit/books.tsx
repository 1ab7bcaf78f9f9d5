import type { VNode } from 'preact';
import { cycle, PAINT } from './palette.ts';
import { type Art, at, box, line, mirrored, shape, times } from './shapes.tsx';

const MIXED: readonly string[] = [PAINT.clay, PAINT.teal, PAINT.gold, PAINT.plum, PAINT.leaf, PAINT.indigo];

interface BooksProps {
  readonly count: number;
  readonly colours?: readonly string[];
  /** Varies the colours and heights. */
  readonly seed?: number;
}

/** Books standing in a row to the right of the origin, each 9 wide and up to 21 high. */
export function Spines({ count, colours = MIXED, seed = 0 }: BooksProps): VNode {
  const spine = (i: number): VNode[] => {
    const height = cycle([20, 17, 21, 18, 19, 16, 20], i + seed);
    return [
      box(0, -height, 8.4, height, cycle(colours, i + seed), 1.2),
      line(`M2 ${3 - height}h4.4M2-3h4.4${(i + seed) % 2 ? 'M4.2-7v-3' : 'M2-5h4.4'}`, PAINT.cream, 0.9),
    ];
  };
  return <>{times(count, (i) => at(i * 9, 0, spine(i)))}</>;
}

/** Books lying in a pile on the origin, each 5 thick. */
export function BookPile({ count, colours = MIXED, seed = 0 }: BooksProps): VNode {
  const book = (i: number): VNode[] => [
    box(-10, -5, 20, 5, cycle(colours, i + seed), 1.5),
    box(-7, -3.7, 17, 2.4, PAINT.paper),
  ];
  return <>{times(count, (i) => at(cycle([0, 2, -1], i), i * -5, book(i)))}</>;
}

export function openBook(cover: string): Art {
  return mirrored([
    shape('M0 1l11-2v-12L0-10z', cover),
    shape('M0-1q4-3 9.5-2v-12Q4-16 0-12z', PAINT.paper),
    line('M2-10l5-2M2-7l5-2', PAINT.oak, 0.7),
  ]);
}
