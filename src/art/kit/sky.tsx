import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { EventId } from '../../sim/career/content/events.ts';
import { cycle, mix, PAINT } from './palette.ts';
import { at, box, dot, line, shape, times } from './shapes.tsx';
import type { Area } from './stage.tsx';

export type Weather = 'clear' | 'cloudy' | 'rain';

export interface Sky {
  readonly hour: number;
  readonly weather: Weather;
  readonly high: string;
  readonly low: string;
  /** From 0 by day to 1 at night. */
  readonly dark: number;
  readonly lampsOn: boolean;
}

type Moment = readonly [hour: number, high: string, low: string];

const DAY: readonly Moment[] = [
  [8, '#9fd0e0', '#fdeccb'],
  [12, '#7fc0e4', '#d9f0ee'],
  [15, '#97c6d8', '#fbe9b4'],
  [16.5, '#f0bd84', '#ffdf8e'],
  [18, '#a8618c', '#ffa45c'],
  [19, '#4a4480', '#d0707a'],
  [20, '#1f2752', '#45467c'],
  [24, '#171d42', '#30376a'],
];

/** Rounds down to the half hour: so that a backdrop is seldom repainted. */
export function skyStep(hour: number): number {
  return Math.floor(hour * 2) / 2;
}

export function skyAt(hour: number, weather: Weather): Sky {
  const held = Math.max(8, Math.min(23, hour));
  const next = DAY.findIndex(([from]) => from > held);
  const [before, after] = [cycle(DAY, next - 1), cycle(DAY, next)];
  const dark = Math.max(0, Math.min(1, (held - 16.5) / 3.5));
  const rain = weather === 'rain';
  const paint = (part: 1 | 2): string => {
    const clear = mix(before[part], after[part], (held - before[0]) / (after[0] - before[0]));
    return mix(clear, mix('#93a3b0', '#2c3350', dark), rain ? 0.7 : 0);
  };
  return { hour: held, weather, high: paint(1), low: paint(2), dark, lampsOn: rain || held >= 17 };
}

/** A daytime colour as it looks outdoors under this sky. */
export function outdoors(colour: string, sky: Sky): string {
  return mix(mix(colour, sky.low, 0.2), '#1d2248', sky.dark * 0.72);
}

/** The sky's colours, with its stars or rain, filling an area. */
export function SkyWash({ sky, area }: { sky: Sky; area: Area }): VNode {
  const id = useId();
  const { x, y, width, height } = area;
  const scatter = (mark: string): string =>
    times(width / 5, (i) => `M${x + ((i * 0.618) % 1) * width} ${y + ((i * i * 0.137) % 1) * height}${mark}`).join('');
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop stop-color={sky.high} />
        <stop offset=".7" stop-color={sky.low} />
      </linearGradient>
      {box(x, y, width, height, `url(#${id})`)}
      {sky.weather === 'rain'
        ? line(scatter('l-2 7'), '#ffffff88', 0.8)
        : sky.dark > 0.6 && line(scatter('h.1'), PAINT.lamplight, 1.2)}
    </>
  );
}

export function Cloud({ sky }: { sky: Sky }): VNode {
  const fill = mix(sky.low, sky.weather === 'rain' ? '#56627a' : '#ffffff', 0.75 - sky.dark * 0.6);
  return shape('M-14 0a4 4 0 0 1 2-8 7 7 0 0 1 13-3 6 6 0 0 1 9 3 4 4 0 0 1 3 8z', fill);
}

/** The sun or moon, on an arc over a horizon that runs from x = −60 to 60 at y = 0. */
export function SunOrMoon({ sky }: { sky: Sky }): VNode | null {
  if (sky.weather === 'rain') return null;
  if (sky.hour >= 19) return at(22, -34, shape('M0-7a7 7 0 1 0 7 9A6 6 0 0 1 0-7', PAINT.lamplight));
  const turn = ((sky.hour - 5.5) / 13.5) * Math.PI;
  const fill = mix('#fff3b8', '#ffd870', sky.dark);
  return at(-Math.cos(turn) * 46, -Math.sin(turn) * 42, [dot(0, 0, 13, `${fill}55`), dot(0, 0, 8, fill)]);
}

const WEATHER: { readonly [Id in EventId]?: Weather } = { rain: 'rain', community: 'cloudy', repair: 'cloudy' };

/** The sky at an hour of a day with this event. */
export function skyOf(hour: number, event: EventId): Sky {
  return skyAt(skyStep(hour), WEATHER[event] ?? 'clear');
}
