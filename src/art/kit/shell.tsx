import type { ComponentChildren, VNode } from 'preact';
import { Glow, Lamp } from './lamp.tsx';
import { mix, PAINT } from './palette.ts';
import { at, box, line, mirrored, oval, shape, times } from './shapes.tsx';
import type { Sky } from './sky.tsx';
import type { Size } from './stage.tsx';
import { TownWindow } from './window.tsx';

export const INTERIOR: Size = { width: 400, height: 260 };
const WALL_FOOT = 176;

const rows = (count: number, gap: number): string =>
  times(count, (i) => `M${(i % 2) * -gap} ${20 + i * gap}h430`).join('');

const PATTERNS = {
  dots: () => line(rows(14, 9), '#c4603a33', 2, '0 18'),
  planks: () => line('M0 88h400', '#9a623a26', 176, '1 17'),
  weave: () => line(rows(14, 9), '#9a623a1c', 5, '9 9'),
  stone: () => line(rows(9, 18), '#fff2dc1f', 15, '33 3'),
} as const;

/** The bare colours of a room. */
export interface Surfaces {
  readonly wall: string;
  readonly pattern: keyof typeof PATTERNS;
  readonly dado?: string;
  readonly floor?: string;
}

/** Walls, floor and beams. `dark` runs from 0 by day to 1 at night. */
export function shell({ wall, pattern, dado, floor = '#efd0a0' }: Surfaces, dark: number): ComponentChildren {
  const dim = (colour: string): string => mix(colour, '#a04e22', dark * 0.42);
  const boards = times(12, (i) => `M${((i * 149) % 390) + 5} ${WALL_FOOT + (i % 4) * 21}v21`).join('');
  return [
    box(0, 0, 400, WALL_FOOT, dim(wall)),
    <g stroke-linecap={pattern === 'dots' ? 'round' : 'butt'}>{PATTERNS[pattern]()}</g>,
    dado && [box(0, 138, 400, 38, dim(dado)), line('M0 138h400', PAINT.teak, 3)],
    box(0, WALL_FOOT, 400, 84, dim(floor)),
    line(`${boards}M0 197h400M0 218h400M0 239h400`, '#8a522630'),
    line('M0 179h400M0 13h400', PAINT.shade, 6),
    line('M0 175h400', PAINT.teak, 3),
    at(200, 0, mirrored([line('M166 6l36 32', PAINT.walnut, 6), box(-1, 0, 201, 11, PAINT.teak)])),
    line('M4 6h400', PAINT.straw, 2, '0 8'),
  ];
}

export function rug(colour: string): VNode {
  return at(200, 232, [
    oval(0, 0, 98, 22, colour),
    line('M-92 0a92 18 0 1 0 0-.1', PAINT.cream, 2, '0 5'),
    oval(0, 0, 80, 14, PAINT.cream),
    oval(0, 0, 77, 12.5, mix(colour, PAINT.cream, 0.3)),
    times(5, (i) => shape(`M${i * 26 - 62} 0l10-5 10 5-10 5z`, PAINT.cream)),
  ]);
}

/** The window, centred on `x`, and the patch of sun that it lets fall. */
export function casement(x: number, sky: Sky, curtain?: string): VNode {
  const drapes = curtain && [
    shape('M54-76h28q-3 30-1 50l3 26H70q5-14 3-26-15-18-19-50', curtain),
    line('M63-74q3 28 13 46M73-74l5 46', PAINT.shade),
    line('M73-26h8M0-78h85', PAINT.gold, 2.5),
  ];
  return at(x, 104, [
    !sky.lampsOn && shape(`M-40 78h80l${200 - sky.hour * 13} 70h-120z`, '#fffbe044'),
    at(0, 0, [<TownWindow sky={sky} />, mirrored(drapes)], 0.82),
  ]);
}

/** A pendant at `x`, and its light on the floor. */
export function pendant(x: number, on: boolean): ComponentChildren {
  return [
    on && (
      <g transform="scale(1 .4)" opacity=".6">
        {at(200, 540, <Glow radius={190} />)}
      </g>
    ),
    at(x, 38, <Lamp on={on} cord={12} />, 1.2),
  ];
}
