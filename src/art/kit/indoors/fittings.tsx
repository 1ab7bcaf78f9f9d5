import type { VNode } from 'preact';
import { Glow, Lamp } from '../lights.tsx';
import { mix, PAINT } from '../palette.ts';
import { type Art, at, line, mirrored, oval, shape, times } from '../shapes.tsx';
import type { Sky } from '../sky.tsx';
import { TownWindow } from './town-window.tsx';

export function rug(colour: string): VNode {
  return at(200, 232, [
    oval(0, 0, 98, 22, colour),
    line('M-92 0a92 18 0 1 0 0-.1', PAINT.cream, 2, '0 5'),
    oval(0, 0, 80, 14, PAINT.cream),
    oval(0, 0, 77, 12.5, mix(colour, PAINT.cream, 0.3)),
    times(5, (i) => shape(`M${i * 26 - 62} 0l10-5 10 5-10 5z`, PAINT.cream)),
  ]);
}

export function plainRug(x: number, colour: string): Art {
  return at(x, 232, [
    oval(0, 0, 78, 20, colour),
    line('M-71 0a71 16 0 1 0 0-.1', PAINT.cream, 2, '0 5'),
    line('M-56 0a56 11 0 1 0 0-.1', PAINT.cream, 1.4, '5 5'),
  ]);
}

/** The window, centred on `x`, and the patch of sun that it lets fall. */
export function curtainedWindow(x: number, sky: Sky, curtain?: string): VNode {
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
export function pendant(x: number, on: boolean): Art {
  return [
    on && (
      <g transform="scale(1 .4)" opacity=".6">
        {at(200, 540, <Glow radius={190} />)}
      </g>
    ),
    at(x, 38, <Lamp on={on} cord={12} />, 1.2),
  ];
}
