import type { VNode } from 'preact';
import type { Target } from './buttons.tsx';
import { PAINT } from './palette.ts';
import { type Art, at, box, dot, line, shape, widthOf, words } from './shapes.tsx';
import { isOpen, type Named, type Tappable } from './tappable.ts';

/** The rim that the shop gives to what can be tapped. */
export const INVITING = '#ffd75e';

/** A name board, which loses its rim when shut. It is never tinted, so that it can be read at night. */
export function plaque(x: number, y: number, thing: Named, size = 10.5, room = 56): Art {
  if (!thing.name) return null;
  const open = isOpen(thing);
  const [width, height] = [Math.min(widthOf(thing.name, size), room) + 7, size + 3];
  return at(x, y, [
    open && box(-width / 2 - 1.5, -height / 2 - 1.5, width + 3, height + 3, INVITING, 5.5),
    box(-width / 2, -height / 2, width, height, open ? PAINT.walnut : '#6d6660', 4),
    words(0, 0, thing.name, size, open ? PAINT.paper : '#eee6da', room),
  ]);
}

const SIGNS = {
  talk: () => line('M-7-19H8', PAINT.ink, 4, '0 7'),
  look: () => [dot(-1.5, -20.5, 5.5, PAINT.ink), dot(-1.5, -20.5, 3.7, PAINT.sky), line('M2-17l4 4', PAINT.ink, 2.5)],
  finish: () => line('M-6-19l4 5 8-10', PAINT.moss, 3.5),
} as const;

/** A bubble whose tail is at the point, holding what a tap would do. */
export function invitation(x: number, y: number, thing: Tappable, to: keyof typeof SIGNS): Art {
  const rim = isOpen(thing) ? INVITING : '#a9a198';
  return at(x, y, [
    box(-19, -33, 38, 28, PAINT.walnut, 14),
    shape('M-7-7H7L0 2z', PAINT.walnut),
    box(-18, -32, 36, 26, rim, 13),
    shape('M-6-8H6L0 0z', rim),
    box(-15, -29, 30, 20, PAINT.paper, 10),
    SIGNS[to](),
  ]);
}

const HAND = 'M-3 2v-8a1.5 1.5 0 0 1 3 0v4l4 .8q1.5.4 1.3 2L4.5 6h-7l-4-4.5q1-2 3.5.5';

/** At the top of each target: a pointing hand, or a quiet padlock while it is refused. */
export function badges(targets: readonly Target[]): Art {
  const open = (): VNode[] => [
    dot(0, 1.5, 12, PAINT.shade),
    dot(0, 0, 11.5, PAINT.paper),
    dot(0, 0, 9.7, '#ffd75e'),
    shape(HAND, PAINT.ink),
  ];
  const shut = (): VNode[] => [
    dot(0, 0, 10.5, PAINT.oak),
    dot(0, 0, 9, PAINT.cream),
    line('M-2.5 0v-3a2.5 2.5 0 0 1 5 0v3', PAINT.teak, 1.4),
    box(-4, -1.5, 8, 6.5, PAINT.teak, 1.5),
  ];
  return targets.map(
    ([{ x, y, width }, tappable]) =>
      tappable && at(x + width / 2, y + 11, tappable.whyNot === undefined ? open() : shut()),
  );
}
