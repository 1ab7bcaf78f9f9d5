import type { VNode } from 'preact';
import { PAINT } from '../palette.ts';
import { type Art, at, box, dot, line, mirrored, oval, shape, times } from '../shapes.tsx';

/** A table whose top is `height` above the origin, with `things` standing on the middle of it. */
export function table(half: number, height: number, things?: Art): VNode {
  return at(0, -height, [
    oval(0, height, half + 3, 4, PAINT.shade),
    mirrored(line(`M${half - 8} 6l2 ${height - 8}`, PAINT.walnut, 5)),
    box(4 - half, 3, half * 2 - 8, 11, PAINT.teak, 2),
    box(-half, 0, half * 2, 5, PAINT.oak, 2.5),
    dot(0, 9.5, 1.8, PAINT.gold),
    things,
  ]);
}

export function trestle(width: number, height: number): Art {
  const half = width / 2;
  return [
    oval(0, 0, half + 4, 4, PAINT.shade),
    mirrored(line(`M${half - 7} 0v${3 - height}M0 ${-height / 3}h${half - 7}`, PAINT.walnut, 4)),
    box(-half, -height, width, 7, PAINT.oak, 3),
  ];
}

/** A board on the wall, with `things` standing on the middle of it. */
export function ledge(half: number, things?: Art): Art {
  return [mirrored(shape(`M${half - 12} 3h6v8z`, PAINT.walnut)), box(-half, 0, half * 2, 4, PAINT.teak, 2), things];
}

/** A plank on brackets, from the left end of its top. */
export function bracketShelf(x: number, y: number, width: number, things: Art): Art {
  return at(x, y, [
    things,
    line(`M10 4v7l6-7M${width - 10} 4v7l-6-7`, PAINT.walnut, 2),
    box(0, 0, width, 5, PAINT.teak, 2),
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

/** Centred on the origin, as are its `contents`. */
export function framed(width: number, height: number, ground: string, contents: Art): Art {
  return [
    box(-width / 2 - 3, -height / 2 - 3, width + 6, height + 6, PAINT.teak, 2),
    box(-width / 2, -height / 2, width, height, ground),
    contents,
  ];
}
