import { flame } from '../kit/lights.tsx';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, box, dot, line, oval, shape, times } from '../kit/shapes.tsx';
import { PASTRY_ART } from './pastries.tsx';

/** A brick dome, 92 by 96. */
export const oven = (): Art => [
  oval(0, 0, 50, 4, PAINT.shade),
  shape('M-42-40C-44-112 44-112 42-40z', PAINT.clay),
  line('M-16-85h9m8 0h9M-29-74h9m34 0h12M-37-60h8m58 0h8M-38-49h8m60 0h8', PAINT.rose, 3),
  shape('M-22-40v-12a22 22 0 0 1 44 0v12z', PAINT.ink),
  line('M-23-42v-10a23 23 0 0 1 46 0v10', PAINT.straw, 4),
  flame(-9, -42, 1.3),
  flame(9, -42, 1.6),
  at(0, -39, PASTRY_ART.bun(), 0.55),
  box(-44, -38, 88, 38, PAINT.brick, 2),
  box(-47, -42, 94, 6, PAINT.cream, 3),
  box(-28, -28, 56, 28, PAINT.walnut, 6),
  times(7, (i) => at(((i * 12) % 42) - 18, i < 4 ? -6 : -17, [dot(0, 0, 6, PAINT.teak), dot(0, 0, 4, PAINT.straw)])),
];
