import { PAINT } from '../kit/palette.ts';
import { type Art, line, mirrored, oval } from '../kit/shapes.tsx';

/** A small creature's, about 14 across. */
export function face(ink: string = PAINT.ink): Art {
  return [
    mirrored([oval(4, 0, 1.3, 1.6, ink), oval(7, 3.4, 2, 1.3, '#e2604a66')]),
    line('M-2 3.4q2 2.2 4 0', ink, 0.9),
  ];
}
