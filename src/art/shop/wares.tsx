import type { VNode } from 'preact';
import type { ShelfId } from '../../sim/career/content/goods.ts';
import { cycle, PAINT } from '../kit/palette.ts';
import { box, dot, heart, line, oval, shape, star } from '../kit/shapes.tsx';

/** A shelf's own colour comes first; the books' are those of the supplier's cards. */
export const WARE_COLOURS: Readonly<Record<ShelfId, readonly string[]>> = {
  novel: [PAINT.clay, PAINT.rose, '#b5486a', '#e08a50'],
  business: [PAINT.teal, '#6f9fc4', '#5d9a8a', '#5670a8'],
  kids: [PAINT.gold, '#7fb65c', '#ee8468', PAINT.sky],
  bread: ['#dc9c4c', '#eebb6c'],
  gadgets: [PAINT.indigo],
};

/** One thing for sale, face on and standing on the origin: about 14 wide and up to 20 high. */
export function Ware({ kind, index = 0 }: { kind: ShelfId; index?: number }): VNode {
  const colour = cycle(WARE_COLOURS[kind], index);
  if (kind === 'bread') {
    return index % 2 ? (
      <>
        {oval(0, -9.5, 4.5, 10, colour)}
        {line('M-2-13l4-2m-4 6l4-2m-4 6l4-2', PAINT.teak)}
      </>
    ) : (
      <>
        {shape('M-7 0C-10-15 10-15 7 0z', colour)}
        {line('M-4-6l1.5-2M-.5-6l1.5-3M3-5l1.5-2', PAINT.cream, 1.2)}
      </>
    );
  }
  if (kind === 'gadgets') {
    return index % 2 ? (
      <>
        {line('M-4-1h8M0-1v-10', PAINT.gold, 1.8)}
        {shape('M-7-10l3-8h8l3 8z', PAINT.rose)}
      </>
    ) : (
      <>
        {box(-6.5, -18, 13, 18, PAINT.sky, 2)}
        {box(-5, -16.5, 10, 13, PAINT.paper, 1)}
        {line('M-3-13h6m-6 3h6m-6 3h3', colour, 0.8)}
      </>
    );
  }
  return (
    <>
      {box(-7, -19, 14, 19, colour, 1.5)}
      {box(-7, -19, 2.5, 19, PAINT.shade)}
      {dot(1, -11.5, 4.4, PAINT.paper)}
      {kind === 'novel' && heart(1, -11.5, 3.2)}
      {kind === 'business' && line('M-1-10v-1m2 1v-2.5m2 2.5v-4', PAINT.teal, 1.3)}
      {kind === 'kids' && star(1, -11.4, 3.5)}
      {line('M-2-4h6', PAINT.paper)}
    </>
  );
}
