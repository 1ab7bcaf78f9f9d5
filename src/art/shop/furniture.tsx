import type { VNode } from 'preact';
import type { PieceId } from '../../sim/career/content/furniture.ts';
import { Spines } from '../kit/books.tsx';
import { PAINT } from '../kit/palette.ts';
import { Plant } from '../kit/plant.tsx';
import { type Art, at, box, dot, heart, line, mirrored, oval, shape } from '../kit/shapes.tsx';

const FUR = '#e8984a';

const PIECES: Readonly<Record<PieceId, () => Art>> = {
  plant: () => <Plant />,
  chair: () => [
    box(-14, -38, 28, 30, PAINT.teal, 10),
    at(0, -22, [box(-7, -6, 14, 12, PAINT.gold, 3), dot(0, 0, 1.3, PAINT.paper)], 1, 8),
    box(-13, -16, 26, 11, '#5d9a8a', 3),
    mirrored([line('M12-5l1 5', PAINT.walnut, 3), box(11, -23, 8, 18, '#345f5c', 4)]),
  ],
  chalkboard: () => [
    line('M-13 0l4-36M13 0L9-36', PAINT.teak, 2.5),
    box(-14, -38, 28, 30, PAINT.teak, 2),
    box(-11.5, -35.5, 23, 25, '#33463e', 1),
    line('M0-30q-3-3-7-1v7q4-2 7 1 3-3 7-1v-7q-4-2-7 1v7M-7-18h7m-7 4h5', PAINT.paper),
    heart(6, -16, 3, PAINT.rose),
  ],
  cart: () => [
    at(-14, -19, <Spines count={4} />, 0.78),
    box(-16, -21, 32, 13, PAINT.clay, 2),
    line('M-12-17h24M-12-12h24', PAINT.shine),
    line('M16-18l3-11h2', PAINT.walnut, 2),
    mirrored([dot(9, -5, 5, PAINT.walnut), dot(9, -5, 2, PAINT.gold)]),
  ],
  cat: () => [
    oval(0, -4, 19, 5, PAINT.plum),
    oval(3, -13, 13, 8.5, FUR),
    line('M3-20v4m5-4l-1 4m5-2l-1 3', PAINT.clay, 1.5),
    line('M15-11q1 6-11 5', PAINT.clay, 4),
    at(-8, -14, [
      oval(0, 0, 8.5, 7, FUR),
      oval(0, 3, 4.5, 3.2, PAINT.paper),
      mirrored([
        shape('M2-6l6-5v9z', FUR),
        shape('M4.5-6l2.5-2.5v4z', PAINT.rose),
        line('M2-.5q1.7 1.7 3.4 0', PAINT.ink, 0.8),
      ]),
      dot(0, 2, 0.9, PAINT.brick),
    ]),
  ],
  gramophone: () => [
    line('M-9 0l2-10M9 0L7-10', PAINT.walnut, 2.5),
    box(-12, -18, 24, 9, PAINT.teak, 2),
    oval(-1, -19, 10, 1.8, PAINT.ink),
    shape('M9-18q6-12-9-23l-8 14q16-3 14 9z', PAINT.gold),
    at(-5, -34, [oval(0, 0, 6, 10, '#f6cd68'), oval(1, 0, 2.5, 4.5, PAINT.teak)], 1, 28),
    line('M13-35v-7l4 1', PAINT.ink),
    dot(11.7, -35, 1.7, PAINT.ink),
  ],
  globe: () => [
    line('M-8 0l8-6 8 6M0-6v-7', PAINT.walnut, 2.5),
    dot(0, -27, 11.5, PAINT.sky),
    shape('M-9-33q4-6 10-5l1 4-4 2 1 4-4-1zM2-23l4-3 4 2-2 5-5-1z', PAINT.leaf),
    line('M-8-27l3 3m2 1h2m3-6h1m4 0h2', PAINT.moss, 1.6),
    line('M6-40A14 14 0 0 1-6-14', PAINT.gold, 2),
  ],
};

/** A piece of furniture standing on the origin, within about 40 by 42. */
export function Piece({ kind }: { kind: PieceId }): VNode {
  return (
    <>
      {oval(0, 0, 16, 2.5, PAINT.shade)}
      {PIECES[kind]()}
    </>
  );
}
