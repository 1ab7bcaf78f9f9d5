import { PAINT } from './palette.ts';
import { type Art, at, box, dot, line, shape, times } from './shapes.tsx';

/** For `icon`. */
export const PLACE_ICONS: Readonly<Record<'toko' | 'katalog' | 'rumah' | 'kota' | 'koran', () => Art>> = {
  toko: () => [
    box(-18, -6, 36, 26, PAINT.straw, 2),
    box(-14, 3, 10, 17, PAINT.teal, 2),
    box(0, 3, 14, 11, PAINT.lamplight, 2),
    times(5, (i) => shape(`M${-22 + i * 8.8}-17h8.8v11a4.4 4.4 0 0 1-8.8 0z`, i % 2 ? PAINT.paper : PAINT.clay)),
    box(-23, -20, 46, 5, PAINT.brick, 2),
  ],
  katalog: () => [
    box(-20, -14, 10, 33, PAINT.teal, 2),
    box(-9, -20, 11, 39, PAINT.clay, 2),
    at(4, -12, box(0, 0, 10, 32, PAINT.gold, 2), 1, -14),
    line('M-17-7h4M-17 12h4M-6-12h5M-6-7h5M-6 12h5', PAINT.paper, 2),
  ],
  rumah: () => [
    box(-16, -3, 32, 23, PAINT.straw, 2),
    shape('M-24 1Q-13-4-7-19H7Q13-4 24 1z', PAINT.brick),
    box(2, 6, 9, 14, PAINT.walnut, 2),
    box(-11, 6, 8, 8, PAINT.lamplight, 1),
  ],
  kota: () => [
    dot(13, -12, 8, PAINT.gold),
    shape('M-24 20-9-16h8L20 20z', PAINT.teal),
    shape('M-24 20Q4-4 24 8v12z', PAINT.leaf),
    box(3, 8, 14, 12, PAINT.paper),
    shape('M0 9 10-1 20 9z', PAINT.clay),
  ],
  koran: () => [
    box(-19, -18, 38, 38, PAINT.oak, 4),
    box(-17, -16, 34, 33, PAINT.paper, 3),
    box(-19, -18, 38, 11, PAINT.indigo, 4),
    box(-12, -2, 10, 13, PAINT.clay, 1),
    line('M3-1h9M3 4.5h9M3 10h6', PAINT.teak, 2.5),
  ],
};
