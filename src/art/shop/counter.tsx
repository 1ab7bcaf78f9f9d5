import type { VNode } from 'preact';
import { BookPile } from '../kit/books.tsx';
import { Glow } from '../kit/lights.tsx';
import { cycle, PAINT } from '../kit/palette.ts';
import { Plant } from '../kit/plant.tsx';
import { at, box, dot, line, oval, shape, star, times } from '../kit/shapes.tsx';
import { behindTill, COUNTER } from './layout.ts';

interface CounterProps {
  readonly tills: number;
  readonly displayCase: number | undefined;
  readonly lampsOn: boolean;
}

const TOP = -36;
const CASE_HOLDS = 10;

function till(): VNode[] {
  return [
    shape('M-9 0l2-11H7L9 0z', PAINT.teal),
    box(-5, -17, 10, 7, PAINT.gold, 2),
    box(-3, -15.5, 6, 3, PAINT.paper),
    line('M-4-8h9M-4-5h9', PAINT.paper, 1.8, '0 4'),
    box(-10, -3, 20, 3, PAINT.walnut, 1),
  ];
}

/** The owner's own wares behind glass: bindings and bottles of ink. */
function glassCase(wares: number): VNode[] {
  const ware = (i: number): VNode[] =>
    i % 2
      ? [box(-4, -8, 8, 8, cycle([PAINT.indigo, PAINT.clay, PAINT.moss], i), 2.5), box(-2, -11, 4, 3, PAINT.gold)]
      : [box(-5, -14, 10, 14, cycle([PAINT.plum, PAINT.brick, PAINT.teal], i), 1), star(0, -7, 3.4)];
  return [
    box(6, -29, 156, 24, PAINT.gold, 3),
    box(8, -27, 152, 20, '#dcefe8', 2),
    // Baize and price cards, so that an empty case looks ready and not unfinished.
    box(8, -10, 152, 3, PAINT.teal),
    at(
      0,
      -10,
      times(CASE_HOLDS / 2, (i) =>
        at(143.5 - i * 30, 0, [box(-5, -6, 10, 6, PAINT.paper, 1), line('M-2.5-3h5', PAINT.teak)]),
      ),
    ),
    // From the right, where customers seldom stand in the way.
    at(
      0,
      -8,
      times(Math.min(wares, CASE_HOLDS), (i) => at(151 - i * 15, 0, ware(i))),
    ),
    line('M20-10l10-14m-4 14l10-14M110-10l10-14', '#ffffffaa', 1.5),
  ];
}

/** The counter, from its bottom left corner. Odds and ends fill the places of tills not yet bought. */
export function Counter({ tills, displayCase, lampsOn }: CounterProps): VNode {
  const oddments = [
    null,
    [<BookPile count={3} seed={1} />],
    [
      at(-8, 0, [shape('M-4-8h8L3 0h-6z', PAINT.paper), line('M4-6q4 1-1 4M0-11q-2-2 0-4', PAINT.paper)]),
      at(-24, 0, <Plant pot={PAINT.indigo} />, 0.5),
    ],
    at(-12, 0, [
      lampsOn && at(0, -16, <Glow radius={42} />),
      line('M-5-1H5M0-1v-14', PAINT.walnut, 2),
      shape('M-11-14l5-12H6l5 12z', lampsOn ? PAINT.lamplight : PAINT.rose),
      line('M-10-13h21', PAINT.clay, 2, '0 4'),
    ]),
  ];
  const panel = [
    box(0, -27, 34, 20, PAINT.teal, 3),
    line('M17-24l9 7-9 7-9-7z', PAINT.mint),
    dot(17, -17, 2, PAINT.gold),
  ];
  return (
    <>
      {oval(84, 0, 90, 5, PAINT.shade)}
      {box(0, TOP, 168, 36, PAINT.teak, 3)}
      {displayCase === undefined ? times(4, (i) => at(7 + i * 40, 0, panel)) : glassCase(displayCase)}
      {box(-3, TOP - 4, 174, 8, PAINT.walnut, 3)}
      {box(-3, TOP - 5, 174, 6, PAINT.oak, 3)}
      {times(4, (i) =>
        at(
          behindTill(i).x - COUNTER.x + (i < tills ? 14 : 12),
          TOP - 1,
          i < tills ? till() : oddments[i],
          i < tills ? 0.85 : 1,
        ),
      )}
    </>
  );
}
