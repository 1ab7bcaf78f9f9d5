import { mix, PAINT } from '../kit/palette.ts';
import { scatter, spread } from '../kit/patterns.tsx';
import { type Art, at, box, line, shape, times } from '../kit/shapes.tsx';

/** A cluster about 24 high, standing on the origin. */
export function crystals(colour: string): Art {
  const shard = [shape('M-3 0l-2-16 5-8 5 8L3 0z', colour), shape('M-3 0l-2-16 5-8V0z', PAINT.shine)];
  return [at(-4, 0, shard, 0.65, -32), at(4, 0, shard, 0.75, 28), shard];
}

export function boulder(colour: string): Art {
  return [
    shape('M-14 0l-3-12 8-11 15-1 10 10-2 14z', colour),
    shape('M6-24l10 10-2 14H-6L7-9z', PAINT.shade),
    line('M-12-13l5-6', PAINT.shine, 1.4),
  ];
}

export function mushroom(cap: string): Art {
  return [
    line('M0 0v-8', PAINT.cream, 3.5),
    shape('M-9-7q1-10 9-10T9-7z', cap),
    line('M-4-10h0m4-4h0m4 4h0', PAINT.paper, 2.2),
  ];
}

/** The far wall and the floor of a cavern that fills a wide picture. */
export function cavern(rock: string): Art {
  return [
    box(0, 0, 400, 260, rock),
    shape('M30 210Q10 60 130 44t200 16 44 150z', '#ffffff12'),
    line(scatter(40, 20, 180, 'h9'), '#00000018', 4),
    shape('M0 206q100-14 200-6t200-2v62H0z', mix(rock, PAINT.straw, 0.28)),
    line(scatter(22, 212, 46, 'h5'), PAINT.shade, 3),
  ];
}

/** The near rock, which frames a cavern. */
export function cavernMouth(rock: string): Art {
  const dark = mix(rock, '#150f1c', 0.5);
  return [
    shape('M0 0h400v260h-24q20-50 12-130T330 20Q200 2 70 20 16 40 12 130t14 130H0z', dark),
    times(13, (i) => at(20 + i * 30, 8, shape('M-9 0Q-3 12 0 30 3 12 9 0z', dark), 0.5 + spread(i, 1))),
  ];
}
