import type { Pastry, Special } from '../../sim/career/content/pastries.ts';
import { cycle, PAINT, STEEL } from '../kit/palette.ts';
import { type Art, at, box, dot, line, oval, shape, times } from '../kit/shapes.tsx';

export function plate(colour: string = PAINT.sky): Art {
  return [oval(0, -8, 23, 8, colour), oval(0, -9, 20, 6, PAINT.paper)];
}

export const bananaLeaf = (): Art => [oval(0, -8, 23, 8, PAINT.oak), shape('M-23-8Q-6-22 23-11 10 4-23-8', PAINT.moss)];

export const PASTRY_ART: Readonly<Record<Pastry | Special, () => Art>> = {
  bun: () => [
    shape('M-19-9C-22-37 22-37 19-9 0-2-19-9-19-9', '#d9923f'),
    line('M-17-9q17 5 34 0', PAINT.straw, 4),
    line('M-10-19l3-6m5 6l3-7m5 7l3-5', PAINT.cream, 2.2),
  ],
  pie: () => [
    shape('M-20-17h40L15-4h-30z', STEEL),
    oval(0, -20, 19, 9, PAINT.brick),
    line('M-12-25l14 12M-2-28l14 13M12-25L-2-13M2-28l-14 13', PAINT.straw, 2.4),
    line('M-19-20a19 9 0 1 0 0-.1', '#d9923f', 5, '0 4'),
  ],
  cake: () => [
    plate(),
    box(-15, -28, 30, 21, PAINT.teak, 4),
    line('M-14-14h28', PAINT.cream, 2.5),
    box(-16, -31, 32, 8, PAINT.rose, 4),
    line('M-12-23h25', PAINT.rose, 7, '0 8'),
    line('M-10-32h21', PAINT.paper, 5, '0 20'),
    dot(0, -34, 4, '#c23b32'),
  ],
  klepon: () => [
    bananaLeaf(),
    times(3, (i) =>
      at(i * 9 - 9, i === 1 ? -26 : -14, [
        dot(0, 0, 8.5, '#8fc468'),
        line('M-5-2l1-1m3-3h1m3 3l1 1M-2 1h1m4 3l1-1m-8 1h1', PAINT.paper, 1.2),
      ]),
    ),
  ],
  lapis: () => [
    plate(),
    times(6, (i) => box(-15, -12 - i * 4, 30, 4.5, cycle([PAINT.leaf, PAINT.cream, PAINT.rose], i), 1)),
    shape('M-15-32l6-5h24l-5 5z', PAINT.clay),
    shape('M10-32l5-5v29h-5z', PAINT.shade),
  ],
  tumpeng: () => [
    bananaLeaf(),
    shape('M0-42l14 32q-14 5-28 0z', '#f7c840'),
    shape('M0-44l4.5 11h-9z', PAINT.moss),
    [PAINT.clay, PAINT.paper, PAINT.leaf, PAINT.teak, PAINT.paper, PAINT.clay].map((side, i) =>
      dot(i * 7 - 17.5, i % 5 ? -7 : -10, 3.6, side),
    ),
  ],
};
