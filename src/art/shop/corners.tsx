import type { VNode } from 'preact';
import { BookPile } from '../kit/books.tsx';
import { Lamp } from '../kit/lights.tsx';
import { PAINT } from '../kit/palette.ts';
import { at, box, dot, line, oval, shape, times } from '../kit/shapes.tsx';

// What stands where the two sections will be built, so that a small shop looks lived in.

/** A bench under a painting of the hills. */
export function Bench({ lampsOn }: { lampsOn: boolean }): VNode {
  return (
    <>
      {box(-19, -73, 38, 28, PAINT.teak, 2)}
      {box(-16, -70, 32, 22, '#f8c890')}
      {dot(0, -59, 5, PAINT.clay)}
      {shape('M-16-48v-5l8-9 8 8 8-8 8 9v5z', PAINT.teal)}
      {at(0, -83, <Lamp on={lampsOn} cord={10} />, 0.95)}
      {oval(0, 0, 29, 3, PAINT.shade)}
      {line('M-24 0v-32h48V0M-12-32v16M0-32v16m12-16v16', PAINT.teak, 3)}
      {box(-27, -17, 54, 7, PAINT.clay, 3)}
      {at(-13, -23, [box(-7, -7, 14, 14, PAINT.gold, 4), dot(0, 0, 1.5, PAINT.paper)], 1, -10)}
      {at(11, -17, <BookPile count={2} seed={3} />, 0.8)}
    </>
  );
}

/** The stairs to the owner's rooms, with books left on them. */
export function Stairs(): VNode {
  return (
    <>
      {shape(`M-32 0${'v-13h8.4'.repeat(8)}V0z`, PAINT.oak)}
      {line(times(8, (i) => `M${i * 8.4 - 33} ${-13 - i * 13}h10`).join(''), PAINT.walnut, 2.5)}
      {line(`M-30-36L14-104${times(5, (i) => `M${i * 8.4 - 28} ${-14 - i * 13}v-25`).join('')}`, PAINT.teak, 2)}
      {shape('M4 0v-26a12 12 0 0 1 24 0V0z', PAINT.teak)}
      {dot(9, -17, 1.6, PAINT.gold)}
      {at(-10, 3, <BookPile count={4} />, 0.9)}
    </>
  );
}
