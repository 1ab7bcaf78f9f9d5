import type { VNode } from 'preact';
import { PAINT } from '../kit/palette.ts';
import { at, box, dot, line, shape, widthOf, words } from '../kit/shapes.tsx';
import { type Area, Hotspot } from '../kit/stage.tsx';
import type { Tappable } from '../shop/view.ts';
import type { Art } from './parts.tsx';

export type Named = Tappable & { readonly name: string };

/** The rim that the shop gives to what can be tapped. */
const INVITING = '#ffd75e';

export function isOpen(thing: Tappable): boolean {
  return thing.whyNot === undefined;
}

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

export function button(key: string | number, area: Area, thing: Tappable): VNode {
  return <Hotspot key={key} area={area} label={thing.label} whyNot={thing.whyNot} onTap={() => thing.onTap()} />;
}

/** An area centred on `x`, that reaches `up` above `y` and `down` below it. */
export function around(x: number, y: number, width: number, up: number, down: number): Area {
  return { x: x - width / 2, y: y - up, width, height: up + down };
}
