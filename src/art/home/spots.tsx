import type { ComponentChildren, VNode } from 'preact';
import { PAINT } from '../kit/palette.ts';
import { at, box, dot, line, shape } from '../kit/shapes.tsx';
import { type Area, Hotspot } from '../kit/stage.tsx';
import type { Tappable } from '../shop/view.ts';

import './spots.css';

/** Where something is, and its button if it has one. */
export type Target = readonly [area: Area, tappable: Tappable | undefined];

/** Keep both sides to 53 or more, which is 44 px on the narrowest phone. */
export function area(x: number, y: number, width: number, height: number): Area {
  return { x, y, width, height };
}

const HAND = 'M-3 2v-8a1.5 1.5 0 0 1 3 0v4l4 .8q1.5.4 1.3 2L4.5 6h-7l-4-4.5q1-2 3.5.5';

/** At the top of each target: a pointing hand, or a quiet padlock while it is refused. */
export function badges(targets: readonly Target[]): ComponentChildren {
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

export function buttons(targets: readonly Target[], extra?: string): ComponentChildren {
  return targets.map(
    ([where, tappable]) =>
      tappable && (
        <Hotspot
          key={`${where.x} ${where.y}`}
          area={where}
          label={tappable.label}
          whyNot={tappable.whyNot}
          class={extra}
          onTap={() => tappable.onTap()}
        />
      ),
  );
}
