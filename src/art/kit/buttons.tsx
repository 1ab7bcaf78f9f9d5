import type { ComponentProps, VNode } from 'preact';
import type { Art } from './shapes.tsx';
import { type Area, Hotspot } from './stage.tsx';
import type { Tappable } from './tappable.ts';

type Extras = Pick<ComponentProps<typeof Hotspot>, 'class' | 'repeats'>;

export function button(key: string | number, area: Area, thing: Tappable, extras?: Extras): VNode {
  const { label, whyNot } = thing;
  return <Hotspot key={key} area={area} label={label} whyNot={whyNot} {...extras} onTap={() => thing.onTap()} />;
}

/** Where something is, and its button if it has one. */
export type Target = readonly [area: Area, tappable: Tappable | undefined];

export function buttons(targets: readonly Target[], extras?: Extras): Art {
  return targets.map(([where, thing]) => thing && button(`${where.x} ${where.y}`, where, thing, extras));
}

/** Keep both sides to 53 or more, which is 44 px on the narrowest phone. */
export function area(x: number, y: number, width: number, height: number): Area {
  return { x, y, width, height };
}

/** An area centred on `x`, that reaches `up` above `y` and `down` below it. */
export function around(x: number, y: number, width: number, up: number, down: number): Area {
  return { x: x - width / 2, y: y - up, width, height: up + down };
}
