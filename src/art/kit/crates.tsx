import { PAINT } from './palette.ts';
import { type Art, box, line } from './shapes.tsx';

export const crate = (): Art => [
  box(-16, -26, 32, 26, PAINT.oak, 2),
  line('M-13-23h26v20h-26v-20l26 20m0-20l-26 20', PAINT.teak, 2),
];

export function slattedCrate(): Art {
  return [box(-15, -26, 30, 26, PAINT.oak, 2), line('M-13-24h26v22h-26zl26 22', PAINT.teak, 2.5)];
}
