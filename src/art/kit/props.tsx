import type { ComponentChildren, VNode } from 'preact';
import { PAINT } from './palette.ts';
import { at, box, dot, line, mirrored, oval, shape, times } from './shapes.tsx';

/** A drawing that stands on the origin. A function, so that only what is shown gets built. */
export type Art = () => ComponentChildren;

export const IRON = '#55525c';
export const STEEL = '#b4bcc4';

/** A table whose top is `height` above the origin, with `things` standing on the middle of it. */
export function table(half: number, height: number, things?: ComponentChildren): VNode {
  return at(0, -height, [
    oval(0, height, half + 3, 4, PAINT.shade),
    mirrored(line(`M${half - 8} 6l2 ${height - 8}`, PAINT.walnut, 5)),
    box(4 - half, 3, half * 2 - 8, 11, PAINT.teak, 2),
    box(-half, 0, half * 2, 5, PAINT.oak, 2.5),
    dot(0, 9.5, 1.8, PAINT.gold),
    things,
  ]);
}

/** A board on the wall, with `things` standing on the middle of it. */
export function ledge(half: number, things?: ComponentChildren): ComponentChildren {
  return [mirrored(shape(`M${half - 12} 3h6v8z`, PAINT.walnut)), box(-half, 0, half * 2, 4, PAINT.teak, 2), things];
}

/** Centred on the origin, as are its `contents`. */
export function framed(width: number, height: number, ground: string, contents: ComponentChildren): ComponentChildren {
  return [
    box(-width / 2 - 3, -height / 2 - 3, width + 6, height + 6, PAINT.teak, 2),
    box(-width / 2, -height / 2, width, height, ground),
    contents,
  ];
}

export const sunset: Art = () =>
  framed(32, 24, '#f7c98a', [dot(4, -1, 6, PAINT.clay), shape('M-16 12V7l9-10L3 7l6-4 7 5v4z', PAINT.teal)]);

export const steam: Art = () => line('M-3 0q-3-3 0-6t0-6M4-1q-3-3 0-6', '#ffffffcc', 1.4);

export const mug: Art = () => [
  line('M3-7q6 2 0 5', PAINT.teal, 1.5),
  box(-4, -9, 8, 9, PAINT.teal, 2),
  at(0, -11, steam(), 0.7),
];

export function flame(x: number, y: number, scale: number): VNode {
  const tongue = 'M0 0C-9-1-6-9-3-11l1 3q0-5 3-8C3-10 11-2 0 0';
  return at(x, y, [shape(tongue, '#f08a35'), at(0, 0, shape(tongue, PAINT.lamplight), 0.55)], scale);
}

export function bottle(x: number, colour: string): VNode {
  return at(x, 0, [
    box(-2, -17, 4, 4, PAINT.oak, 1),
    shape('M-2.5-14h5v2Q6-11 6-7v5q0 2-2 2h-8q-2 0-2-2v-5q0-4 3.5-5z', colour),
    box(-3.5, -7.5, 7, 4.5, PAINT.cream, 1),
  ]);
}

/** A row of bottles, centred on the origin. */
export function bottles(...colours: string[]): ComponentChildren {
  return colours.map((colour, i) => bottle((i - (colours.length - 1) / 2) * 15, colour));
}

export const crate: Art = () => [
  box(-16, -26, 32, 26, PAINT.oak, 2),
  line('M-13-23h26v20h-26v-20l26 20m0-20l-26 20', PAINT.teak, 2),
];

/** Centred on the origin. */
export const envelope: Art = () => [
  box(-11, -7, 22, 14, PAINT.paper, 1.5),
  line('M-10-6L0 2l10-8', PAINT.oak),
  dot(0, 2, 2, PAINT.clay),
];

export function tableLamp(colour: string): ComponentChildren {
  return [
    line('M0-2v-12M-5-1H5', PAINT.walnut, 2.4),
    shape('M-6-27H6l5 15h-22z', colour),
    line('M-10-11h21', PAINT.paper, 2, '0 4'),
  ];
}

/** Kawung petals, in rows to the right of the origin and below it. */
export function batik(across: number, down: number): VNode {
  const petals = (i: number): string =>
    `M${(i % across) * 12} ${Math.floor(i / across) * 11}m-3-3l1.5 1.5m3 3l1.5 1.5m0-6l-1.5 1.5m-3 3l-1.5 1.5`;
  return line(times(across * down, petals).join(''), PAINT.cream, 1.8);
}

export const sleepingCat: Art = () => [
  oval(3, -8, 13, 8, PAINT.paper),
  shape('M2-16q12 0 14 8Q4-6 2-16', PAINT.oak),
  line('M15-6q0 6-11 5', PAINT.oak, 4),
  at(-8, -8, [
    oval(0, 0, 8.5, 7, PAINT.paper),
    mirrored([shape('M2-6l6-5v9z', PAINT.oak), line('M2 0q1.7 1.7 3.4 0', PAINT.ink, 0.8)]),
    dot(0, 2.5, 0.9, PAINT.clay),
  ]),
];
