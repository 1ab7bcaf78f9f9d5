import type { VNode } from 'preact';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, box, line, shape } from '../kit/shapes.tsx';

/** Covers that face us, in a row centred on the origin and standing on it. */
export function coverRow(covers: readonly VNode[], scale: number): Art {
  return at(
    0,
    0,
    covers.map((cover, i) => at((i - covers.length / 2) * 66 + 3, -84, cover)),
    scale,
  );
}

/** Up to three covers on a stand that is 110 wide, standing on the origin. */
export function coverStand(covers: readonly VNode[]): Art {
  return [
    line('M-44 0l4-22M44 0l-4-22', PAINT.walnut, 4),
    box(-55, -68, 110, 50, PAINT.gold, 6),
    box(-53, -66, 106, 48, PAINT.cream, 5),
    at(0, -20, coverRow(covers.slice(0, 3), 0.5)),
    box(-58, -20, 116, 5, PAINT.oak, 2),
  ];
}

/** A tikar of woven pandan, from the middle of its far edge. */
export function mat(half: number, depth: number): Art {
  const edge = (inset: number): string =>
    `M${inset - half} ${inset}H${half - inset}l12 ${depth - inset * 2}H${inset - half - 12}z`;
  return [shape(edge(0), PAINT.straw), line(edge(3), PAINT.brick, 2, '4 4'), line(edge(8), PAINT.moss, 1.5, '1 4')];
}
