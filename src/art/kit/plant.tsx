import type { VNode } from 'preact';
import { cycle, PAINT } from './palette.ts';
import { at, box, line, shape, times } from './shapes.tsx';

const GREENS = [PAINT.moss, PAINT.leaf];
const LEAF = 'M0 0C-7-5-5-13 0-17 5-13 7-5 0 0';

/** A potted plant about 40 high, standing on the origin. */
export function Plant({ pot = PAINT.clay }: { pot?: string }): VNode {
  const frond = (i: number): VNode[] => [
    at(0, -8 - (i % 2) * -3, shape(LEAF, cycle(GREENS, i)), i === 2 ? 1.3 : 1),
    line('M0 0v-17', PAINT.mint, 0.6),
  ];
  return (
    <>
      {times(5, (i) => at(0, -12, frond(i), 1, (i - 2) * 26))}
      {shape('M-8-12H8L6 0H-6z', pot)}
      {box(-9, -14, 18, 4, pot, 1.5)}
      {line('M-5-5l2.5-2L0-5l2.5-2L5-5', PAINT.cream)}
    </>
  );
}

/** A vine that trails down from the origin. */
export function Vine({ leaves }: { leaves: number }): VNode {
  return (
    <>
      {line(`M0 0v${leaves * 4 - 4}`, PAINT.moss, 0.7)}
      {times(leaves, (i) => at(0, i * 4, shape(LEAF, cycle(GREENS, i)), 0.42, i % 2 ? 125 : -125))}
    </>
  );
}
