import { glow } from '../../kit/lights.tsx';
import { LIT_PANE, type Light, PLAIN } from '../../kit/outdoors/daylight.ts';
import { mix } from '../../kit/palette.ts';
import { type Art, line } from '../../kit/shapes.tsx';
import type { Point } from '../../kit/stage.tsx';

/** Most visits are paid after dark, so the town's lamps give back much of the colour that the night takes. */
export function lamplit(p: Light): Light {
  const { above, pane, shade, shine, peak, ...paints } = p;
  for (const name of Object.keys(paints) as (keyof typeof paints)[]) {
    paints[name] = mix(paints[name], mix(PLAIN[name], LIT_PANE, 0.12), above.dark ** 2 * 0.38);
  }
  return { ...p, ...paints };
}

/** A pool of light at each door, and a string of bulbs along each path. */
export function lamps({ above }: Light, doors: readonly Point[], paths: string): Art {
  const bulbs = (colour: string, width: number): Art => line(paths, colour, width, '0 15.5');
  return above.lampsOn && [doors.map(({ x, y }) => glow(x, y - 8, 44)), bulbs('#ffd97055', 9), bulbs('#fff3b8', 3)];
}
