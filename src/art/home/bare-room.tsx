import { crate } from '../kit/crates.tsx';
import { curtainedWindow } from '../kit/indoors/fittings.tsx';
import { roomShell } from '../kit/indoors/room-shell.tsx';
import { mix, PAINT } from '../kit/palette.ts';
import { type Art, at, dot, line, oval, shape, times } from '../kit/shapes.tsx';
import type { Sky } from '../kit/sky.tsx';
import type { Plan } from './room-plan.ts';

const cobweb = (): Art =>
  line('M0 0l52 8M0 0l38 36M0 0l8 52M44 7Q30 16 32 30 17 30 7 44M26 4q-8 6-7 14-9 0-15 8', '#fffaf0aa', 0.9);

/** A room that is yet to be built: its own walls, faded, and nothing in it but lumber. */
export function bareRoom({ surfaces, windowX }: Plan, sky: Sky): Art {
  const { wall, pattern } = surfaces;
  return [
    roomShell({ wall: mix(wall, '#a39888', 0.6), pattern, floor: '#bfae94' }, sky.dark),
    windowX !== undefined && [
      curtainedWindow(windowX, sky),
      at(windowX, 74, line('M-64-14L64 4M-62 20L62 12', PAINT.oak, 10)),
    ],
    line('M70 92l8 12-5 9 9 14m-4-23l10 2M330 60l-7 14 6 8', PAINT.shade, 2),
    at(0, 11, cobweb(), 1.3),
    at(400, 11, cobweb(), 1.1, 90),
    line('M352 11v62m-6 0l12 6m0-6l-12 6m-1-3h14', PAINT.ink, 0.7),
    dot(352, 76, 3.2, PAINT.ink),
    times(7, (i) => oval(30 + i * 57, 204 + ((i * 19) % 46), 16 + (i % 3) * 7, 3, '#fffaf033')),
    at(64, 192, [crate(), at(33, 2, crate()), at(14, -26, crate(), 0.85)], 1.4),
    at(
      318,
      186,
      [
        line('M0-22v-70', PAINT.teak, 3),
        shape('M-4-26h8L15 0h-30z', PAINT.straw),
        line('M-4-23h8M-3-18L-7-1M3-18L7-1', PAINT.teak, 1.5),
      ],
      1,
      10,
    ),
    shape('M358 176v-8a8 8 0 0 1 16 0v8z', PAINT.ink),
    line('M363 169h7', PAINT.lamplight, 2, '0 6'),
  ];
}
