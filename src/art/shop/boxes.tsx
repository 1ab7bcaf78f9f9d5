import type { VNode } from 'preact';
import { cycle, PAINT } from '../kit/palette.ts';
import { at, box, line, oval, times, words } from '../kit/shapes.tsx';

const PER_BOX = 8;

/** A shelf's stock on the floor: up to three boxes, with the count on the front one. */
export function Boxes({ count, tape }: { count: number; tape: string }): VNode {
  const boxes = Math.min(3, Math.ceil(count / PER_BOX));
  const carton = [
    box(-11.8, -17.8, 23.6, 18.6, PAINT.walnut, 2),
    box(-11, -17, 22, 17, PAINT.straw, 1.5),
    box(-11, -17, 22, 4, PAINT.oak, 1),
    box(-3, -17, 6, 5, tape),
  ];
  return (
    <>
      {oval(0, 0, 14, 2.5, PAINT.shade)}
      {times(boxes, (i) => at(cycle([0, 2, 1], i), cycle([0, -17, -29], i), carton, cycle([1, 0.72, 0.5], i)))}
      <g class="kit-plain">{words(0, -6.3, `${count}`, 10.5, PAINT.ink, 19)}</g>
    </>
  );
}

/** The outline of a box that has been ordered and is still to come. */
export function AwaitedBox({ count }: { count: number }): VNode {
  return (
    <>
      {box(-11, -15, 22, 15, PAINT.paper, 1.5)}
      {line('M-11-15h22V0h-22z', PAINT.walnut, 1, '2 2.5')}
      <g class="kit-plain">{words(0, -7.3, `+${count}`, 10, PAINT.ink, 19)}</g>
    </>
  );
}
