import type { WeekId } from '../../../sim/career/content/weeks.ts';
import { cycle, PAINT } from '../palette.ts';
import { type Art, at, line, times } from '../shapes.tsx';
import { Cloud, type Sky } from '../sky.tsx';
import { kite } from './ornaments.tsx';

/** Centred on the origin, and about 40 across. */
export function firework(index: number): Art {
  const rays = times(
    12,
    (i) => `M0 0L${[Math.sin, Math.cos].map((wave) => (wave((i * Math.PI) / 6) * 19).toFixed(1))}`,
  );
  return line(rays.join(''), cycle(['#ffd970', '#ff9aa8', '#9ce8dc'], index), 1.5, '0 6 7 4 .1 9');
}

/** One of the things in a week's sky, about the origin. */
export function aloft(week: WeekId, sky: Sky, index: number): Art {
  if (week === 'yearEnd') return sky.dark > 0.6 && firework(index);
  if (week === 'rains') return at(0, 0, <Cloud sky={{ ...sky, weather: 'rain' }} />, 1.5);
  if (week !== 'holidays' || sky.dark > 0.6 || sky.weather === 'rain') return null;
  return [line('M0 0q-4 26-22 44', PAINT.paper, 0.5), at(3, -9, kite(index), 1, 20)];
}
