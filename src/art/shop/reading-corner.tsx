import type { VNode } from 'preact';
import { BookPile, openBook } from '../kit/books.tsx';
import { glow, tableLamp } from '../kit/lights.tsx';
import { cycle, mix, PAINT } from '../kit/palette.ts';
import { batik, repeat } from '../kit/patterns.tsx';
import { at, box, dot, line, shape, times } from '../kit/shapes.tsx';
import type { Sky } from '../kit/sky.tsx';
import { kidsCorner } from './extensions.tsx';

const CUSHIONS = [PAINT.rose, PAINT.mint, PAINT.clay];

/** A carpeted nook, 400 by 90 from the origin. Its paints are deep and quiet, so that those who wait stand out. */
export function ReadingCorner({ sky, forKids }: { readonly sky: Sky; readonly forKids: boolean }): VNode {
  const dim = (colour: string): string => mix(colour, '#40202c', sky.dark * 0.25);
  const cushion = (i: number): VNode[] => [
    shape('M-10-9Q0-7 10-9 8 0 10 8H-10Q-8 0-10-9', dim(cycle(CUSHIONS, i))),
    dot(0, 0, 1.4, PAINT.paper),
  ];
  return (
    <>
      {box(0, 0, 400, 50, dim(PAINT.teal))}
      {line(repeat(10, 5, 15, 40, 0, 'h30v30h-30z'), PAINT.shade, 1.5)}
      {box(0, 48, 400, 42, dim(PAINT.plum))}
      <g opacity=".2">{at(2, 64, batik(34, 3))}</g>
      {box(0, 48, 400, 9, PAINT.shade)}
      {times(3, (i) => box(0, 4 + i * 16, 34 + i * 7, 16, dim(i % 2 ? PAINT.straw : PAINT.oak)))}
      {line('M0 20h40M0 36h47M0 52h47', PAINT.teak, 2)}
      {box(0, 6, 400, 4, PAINT.shade)}
      {box(0, 0, 400, 7, PAINT.teak)}
      {line('M4 3.5h400', PAINT.straw, 2, '0 8')}
      {/* The bench moves along to make room for the children. */}
      <g transform={forKids ? 'translate(76)' : undefined}>
        {line('M72 50v9M164 50v9M256 50v9', PAINT.walnut, 5)}
        {[84, 164, 236].map((x, i) => at(x, 34, cushion(i), 1, i * 8 - 8))}
        {box(62, 46, 204, 7, PAINT.teak, 3)}
        {box(64, 41, 200, 8, dim(PAINT.straw), 4)}
        {at(136, 41, <BookPile count={3} seed={2} />, 0.9)}
        {at(200, 42, openBook(PAINT.brick))}
        {sky.lampsOn && glow(110, 24, 46)}
        {at(110, 42, tableLamp(sky.lampsOn ? PAINT.lamplight : PAINT.cream))}
      </g>
      {forKids && kidsCorner(sky.lampsOn)}
    </>
  );
}
