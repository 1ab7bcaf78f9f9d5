import type { EventId } from '../../../sim/career/content/events.ts';
import { mix, PAINT } from '../palette.ts';
import { type Sky, skyAt, skyOf } from '../sky.tsx';

const LAND = {
  ...PAINT,
  grass: '#9dc06e',
  paddy: '#c2d67e',
  road: '#f0d6a4',
  stone: '#aaa094',
  water: '#84c4d0',
  peak: '#7f97b4',
};

type Paints = Readonly<Record<keyof typeof LAND, string>>;

/** The paints as they look at one hour. */
export interface Light extends Paints {
  readonly above: Sky;
  /** Of a window with someone behind it. */
  readonly pane: string;
}

export const LIT_PANE = '#ffd970';

/** Lighter than a view through a window: here the land is the subject, and must stay legible at night. */
export function tintUnder({ low, weather, dark }: Sky): (colour: string) => string {
  return (colour) => mix(mix(colour, low, weather === 'rain' ? 0.15 : 0.08), '#20286e', dark ** 2 * 0.34);
}

export function lightAt(hour: number, event: EventId): Light {
  const above = skyOf(hour, event);
  const tint = tintUnder(above);
  const paints = { ...LAND } as Record<keyof Paints, string>;
  for (const name of Object.keys(LAND) as (keyof Paints)[]) paints[name] = tint(LAND[name]);
  return { ...paints, shade: PAINT.shade, shine: PAINT.shine, above, pane: above.lampsOn ? LIT_PANE : '#cfe6e4' };
}

/** Untinted, for rooms, caves and the map. */
export const PLAIN: Light = { ...LAND, above: skyAt(12, 'clear'), pane: LIT_PANE };
