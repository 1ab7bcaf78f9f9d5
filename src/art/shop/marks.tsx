import type { VNode } from 'preact';
import { PAINT } from '../kit/palette.ts';
import { at, box, dot, heart, line, shape, widthOf, words } from '../kit/shapes.tsx';
import type { Area } from '../kit/stage.tsx';
import { INVITING } from '../kit/tap-signs.tsx';
import type { CustomerView } from './view.ts';

type Leaving = NonNullable<CustomerView['bubble']>;

/** A bar that is told apart by its length as well as its colour. */
export function Patience({ left }: { left: number }): VNode {
  const fill = left > 0.5 ? '#4c9a54' : left > 0.25 ? '#e09a1a' : '#d0362a';
  return (
    <>
      {box(-12, -3, 24, 6, PAINT.paper, 3)}
      {box(-10.8, -1.8, 21.6, 3.6, PAINT.shade, 1.8)}
      {box(-10.8, -1.8, Math.max(3, 21.6 * left), 3.6, fill, 1.8)}
    </>
  );
}

/** The owner has been asked, and is coming. */
export function Called(): VNode {
  return (
    <>
      {dot(0, 0, 8, PAINT.paper)}
      {dot(0, 0, 6.6, PAINT.moss)}
      {line('M-3 0l2 2.5 4-5', PAINT.paper, 1.8)}
    </>
  );
}

/** Up from the boxes: this shelf would like filling. */
export function FillMe(): VNode {
  return (
    <>
      {dot(0, 0, 15, PAINT.paper)}
      {dot(0, 0, 13, INVITING)}
      {line('M0 7V-7M-6-1l6-6 6 6', PAINT.ink, 3)}
    </>
  );
}

/** "Ada saran?", in a bubble whose tail is at the origin. It is the brightest thing in the shop, while it can be tapped. */
export function Question({ open }: { open: boolean }): VNode {
  const bubble = 'M0 0l1-8a15 13 0 1 1 8 3z';
  return (
    <>
      {line(bubble, PAINT.paper, 5)}
      {shape(bubble, open ? INVITING : PAINT.cream)}
      {line(bubble, PAINT.walnut, 1.2)}
      {line('M6.5-22c1-6 10-5.5 9.5-.3-.3 3.3-4.7 3-4.7 6.5m0 5.3h0', PAINT.ink, 3.2)}
    </>
  );
}

const REASONS: Readonly<Record<Leaving['kind'], () => VNode | VNode[]>> = {
  served: () => heart(0, 0, 5.5),
  browsing: () => [line('M-6 0q6-7 12 0q-6 7-12 0z', PAINT.walnut, 1.2), dot(0, 0, 1.8, PAINT.walnut)],
  dear: () => at(0, 0, [shape('M-7 0l4-4h9v8h-9z', PAINT.clay), dot(-3, 0, 1.1, PAINT.paper)], 1, -35),
  noStock: () => line('M-4-5h8V5h-8zM-5 5L5-5', PAINT.indigo, 1.2),
  impatient: () => line('M-3.5-5h7l-7 10h7z', PAINT.brick, 1.4),
};

/** All that a bubble covers, with its tail at this height. */
export function bubbleBox(text: string, y: number): Area {
  return { x: -18, y: y - 23, width: widthOf(text, 10.5) + 29, height: 26 };
}

/** Why someone is leaving. It spreads to the right of its tail, since the door is at the left edge. */
export function Bubble({ kind, text }: Leaving): VNode {
  const width = widthOf(text, 10.5);
  return (
    <g class="kit-plain">
      {box(-17, -22, width + 27, 20, PAINT.walnut, 9)}
      {box(-16, -21, width + 25, 18, PAINT.paper, 8)}
      {shape('M-4-4h8l-4 6z', PAINT.paper)}
      {at(-6, -12, REASONS[kind]())}
      {words(width / 2 + 3, -12, text, 10.5, PAINT.ink)}
    </g>
  );
}
