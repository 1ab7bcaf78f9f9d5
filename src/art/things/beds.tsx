import type { Bed } from '../../sim/career/content/rooms.ts';
import { mix, PAINT } from '../kit/palette.ts';
import { batik } from '../kit/patterns.tsx';
import { type Art, at, box, dot, heart, line, mirrored, oval, shape } from '../kit/shapes.tsx';

function bedstead(half: number, quilt: string, pillows: readonly number[]): Art {
  const head = half - 8;
  return [
    oval(0, -2, half + 6, 6, PAINT.shade),
    shape(`M${-head}-40v-36Q0-100 ${head}-76v36z`, PAINT.teak),
    line(`M${8 - head}-73Q0-91 ${head - 8}-73`, PAINT.straw, 2, '0 5'),
    mirrored([line(`M${head}-80v40`, PAINT.walnut, 5), shape(`M-1-58H${head}L${half}-14H-1z`, PAINT.paper)]),
    pillows.map((x) => at(x, -60, [box(-16, -6, 32, 16, PAINT.shade, 7), box(-16, -8, 32, 16, PAINT.cream, 7)])),
    mirrored(shape(`M-1-46H${head + 3}L${half + 2}-10H-1z`, quilt)),
    line(`M${-head}-45H${head}`, mix(quilt, PAINT.paper, 0.55), 6),
    at(-12 * Math.floor(head / 12), -34, batik(Math.floor(head / 12) * 2 + 1, 2)),
    box(-half, -16, half * 2, 11, PAINT.teak, 2),
    mirrored([line(`M${half}-22V-2`, PAINT.walnut, 5), dot(half, -24, 3.6, PAINT.gold)]),
  ];
}

/** Seen from the foot. The largest is 130 by 130. */
export const BED_ART: Readonly<Record<Bed, () => Art>> = {
  bag: () => [
    shape('M-42-38h84L54 0H-54z', PAINT.oak),
    line('M-39-34h78l9 30h-96z', PAINT.cream, 1.5, '3 4'),
    box(-42, -38, 84, 29, PAINT.teal, 14),
    box(-39, -35, 30, 22, PAINT.mint, 11),
    at(-26, -26, box(-8, -11, 16, 22, PAINT.paper, 6), 1, 12),
    line('M3-36q4 12 0 25m13-25q4 12 0 25m13-24q4 11 0 23', PAINT.shine, 1.5),
    line('M-10-36q4 12 0 25', PAINT.gold, 5),
  ],
  wooden: () => bedstead(38, PAINT.indigo, [0]),
  king: () => [
    box(-56, -120, 112, 84, '#fffaf066'),
    bedstead(58, PAINT.brick, [-21, 21]),
    heart(0, -77, 5, PAINT.gold),
    mirrored([
      line('M58-24v-98', PAINT.walnut, 4),
      shape('M18-120h42v56l3 30h-12l4-30q-28-14-37-56', '#fffaf0dd'),
      line('M34-116q6 32 22 50m-8-50l9 48', PAINT.shade),
      line('M54-64h7', PAINT.gold, 3),
    ]),
    line('M-55-120H56', PAINT.rose, 12, '0 11'),
    line('M-62-124H62', PAINT.teak, 7),
  ],
};
