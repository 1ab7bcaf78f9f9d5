import { glow } from './lights.tsx';
import { BRIGHTS, cycle, PAINT } from './palette.ts';
import { type Art, at, box, line, oval, shape, times } from './shapes.tsx';

/** Things hung along a cord that sags from the origin to `width` on its right. */
export function garland(width: number, sag: number, count: number, draw: (index: number) => Art): Art {
  return [
    line(`M0 0q${width / 2} ${sag * 2} ${width} 0`, PAINT.walnut, 0.7),
    times(count, (i) => {
      const along = (i + 0.5) / count;
      return at(along * width, sag * 4 * along * (1 - along), draw(i));
    }),
  ];
}

export function pennant(index: number): Art {
  return shape('M-4 0h8L0 9z', cycle(BRIGHTS, index));
}

/** Of paper, hanging from the origin. */
export function lantern(index: number): Art {
  return [
    glow(0, 8, 20),
    box(-2.5, 0, 5, 15, PAINT.walnut, 1),
    oval(0, 7.5, 6.5, 6, cycle(['#ffb24e', '#f4805a', '#ffd970'], index)),
    oval(0, 7.5, 3, 5.6, '#fff6cf99'),
  ];
}
