import type { VNode } from 'preact';
import { PAINT } from '../kit/palette.ts';
import { at, box, dot, line, shape, tag, words } from '../kit/shapes.tsx';
import { outdoors, type Sky } from '../kit/sky.tsx';
import type { ShopView } from './view.ts';

interface DoorProps {
  readonly sky: Sky;
  readonly door: ShopView['door'];
  readonly face: string;
  /** Only while the sign can be turned. */
  readonly prompt: string | undefined;
}

const SIGN_PAINT = { open: PAINT.moss, held: PAINT.walnut, closed: PAINT.brick };

/** The door and its hanging sign, from the middle of the threshold. */
export function Door({ sky, door, face, prompt }: DoorProps): VNode {
  const sign = [
    line('M-15 10L0 0l15 10', PAINT.walnut),
    dot(0, 0, 1.6, PAINT.gold),
    prompt !== undefined && [box(-28, 6, 56, 26, PAINT.walnut, 8), box(-27, 7, 54, 24, '#ffd75e', 7)],
    box(-24, 10, 48, 18, PAINT.paper, 4),
    words(0, 19, face, 11.5, SIGN_PAINT[door], 42),
  ];
  return (
    <>
      {shape('M-29 0v-66a29 27 0 0 1 58 0V0z', PAINT.teak)}
      {shape('M-25 0v-66a25 23 0 0 1 50 0V0z', PAINT.teal)}
      {shape('M-19-34v-32a19 17 0 0 1 38 0v32z', door === 'closed' ? PAINT.straw : sky.low)}
      {door === 'closed'
        ? line('M-14-76h28M-18-69h36M-19-62h38M-19-41h38', PAINT.oak)
        : shape('M-19-34v-12q10-7 20-1t18-3v16z', outdoors(PAINT.leaf, sky))}
      {line('M-18-26h15v20h-15zM3-26h15v20H3z', PAINT.shine)}
      {dot(21, -31, 2.2, PAINT.gold)}
      {at(24, -88, [shape('M-4 7q1-7 4-7t4 7z', PAINT.gold), dot(0, 7.5, 1.3, PAINT.walnut)])}
      {door === 'held' && [line('M-27-24Q0-4 27-24', PAINT.brick, 3.5), line('M-27-24h0M27-24h0', PAINT.gold, 6)]}
      {at(0, -76, sign, 1, -3)}
      {prompt !== undefined && tag(0, -36, prompt, 10, PAINT.ink, PAINT.paper, 58)}
    </>
  );
}
