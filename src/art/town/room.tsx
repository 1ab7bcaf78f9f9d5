import { PAINT } from '../kit/palette.ts';
import { at, box, line, oval, times } from '../kit/shapes.tsx';
import { type Art, repeat } from './parts.tsx';

/** Where every room's wall meets its floor. */
const WALL_FOOT = 188;

/** A papered wall with a dado if it is given one, and otherwise a wall of planks. */
export function room(wall: string, floor: string, dado?: string): Art {
  return [
    box(0, 0, 400, WALL_FOOT, wall),
    dado
      ? [
          line(times(12, (i) => `M${(i % 2) * 8} ${22 + i * 10}h400`).join(''), '#c4603a33', 2.2, '0 16'),
          box(0, 142, 400, 46, dado),
          line(repeat(10, 7, 151, 40, 0, 'h26v28h-26z'), PAINT.shade),
          line('M0 142h400', PAINT.teak, 3),
        ]
      : line(repeat(20, 10, 0, 20, 0, 'v188'), PAINT.shade),
    box(0, WALL_FOOT, 400, 72, floor),
    line(
      repeat(3, 0, 206, 0, 18, 'h400') +
        times(12, (i) => `M${(i * 149) % 400} ${WALL_FOOT + (i % 4) * 18}v18`).join(''),
      '#8a522630',
    ),
    box(0, WALL_FOOT, 400, 6, PAINT.shade),
    line('M0 187h400', PAINT.teak, 3),
    box(0, 0, 400, 15, PAINT.shade),
    box(0, 0, 400, 11, PAINT.teak),
    line('M4 6h400', PAINT.straw, 2, '0 8'),
  ];
}

export function rug(x: number, colour: string): Art {
  return at(x, 232, [
    oval(0, 0, 78, 20, colour),
    line('M-71 0a71 16 0 1 0 0-.1', PAINT.cream, 2, '0 5'),
    line('M-56 0a56 11 0 1 0 0-.1', PAINT.cream, 1.4, '5 5'),
  ]);
}

/** A plank on brackets, from the left end of its top. */
export function ledge(x: number, y: number, width: number, things: Art): Art {
  return at(x, y, [
    things,
    line(`M10 4v7l6-7M${width - 10} 4v7l-6-7`, PAINT.walnut, 2),
    box(0, 0, width, 5, PAINT.teak, 2),
  ]);
}

/** Centred on the point. */
export function framed(x: number, y: number, width: number, height: number, picture: Art): Art {
  return at(x, y, [
    box(-width / 2 - 3, -height / 2 - 3, width + 6, height + 6, PAINT.teak, 2),
    box(-width / 2, -height / 2, width, height, PAINT.paper),
    picture,
  ]);
}

/** 170 wide and 46 high, standing on the origin. */
export function counter(colour: string): Art {
  return [
    oval(0, 0, 92, 5, PAINT.shade),
    box(-82, -42, 164, 42, PAINT.teak, 3),
    times(4, (i) =>
      at(i * 39 - 58.5, -19, [
        box(-17, -13, 34, 26, colour, 3),
        line('M-10 0l10-7 10 7-10 7zM0 0h0', PAINT.cream, 1.2),
      ]),
    ),
    box(-87, -46, 174, 8, PAINT.oak, 3),
  ];
}
