import { IRON, PAINT, STEEL } from '../kit/palette.ts';
import { type Art, box, dot, line, shape } from '../kit/shapes.tsx';

export const APPLIANCE_ART = {
  fridge: (): Art => [
    box(-11, -42, 22, 42, PAINT.mint, 4),
    line('M-11-28h22M7-37v5m0 8v8', PAINT.teal, 1.2),
    box(-7, -23, 7, 8, PAINT.paper),
    dot(-3.5, -23, 1.2, PAINT.clay),
  ],
  processor: (): Art => [
    shape('M-9-38H9L6-14H-6z', '#cfe6e4'),
    shape('M-8-27H8L6-14H-6z', PAINT.clay),
    line('M-9-39H9M9-34q8 2-1 13', IRON, 2.5),
    box(-10, -14, 20, 14, STEEL, 3),
    dot(0, -7, 3, PAINT.brick),
  ],
} as const;
