import type { VNode } from 'preact';
import type { Landmark } from '../../../sim/career/content/villages.ts';
import type { VillageSite } from '../../../sim/career/villages/sites.ts';
import { BookPile } from '../../kit/books.tsx';
import { around, button } from '../../kit/buttons.tsx';
import { cottage, wheel } from '../../kit/outdoors/buildings.tsx';
import { PLAIN } from '../../kit/outdoors/daylight.ts';
import { buffalo, paddy, palm, tree, volcano } from '../../kit/outdoors/nature.tsx';
import { PAINT } from '../../kit/palette.ts';
import { scatter, spread } from '../../kit/patterns.tsx';
import { type Art, at, box, dot, line, oval, shape, sparkle, times, words } from '../../kit/shapes.tsx';
import { type Point, Stage, WIDE } from '../../kit/stage.tsx';
import { plaque } from '../../kit/tap-signs.tsx';
import type { Named } from '../../kit/tappable.ts';
import { bookshop } from '../street/shopfronts.tsx';
import { LANDMARKS } from './landmarks.tsx';

type Village = Named &
  VillageSite & { readonly landmark: Landmark; readonly visited: boolean; readonly cartBound: boolean };

interface VillageMapProps {
  readonly label: string;
  readonly town: string;
  readonly villages: readonly Village[];
}

const TOWN: Point = { x: 200, y: 226 };
const RIVER = 'M12 150q40 8 50 36t62 30 10 32';

/** Inset, to keep every village on the paper and clear of the town. */
function pointOf({ x, y }: VillageSite): Point {
  return { x: 24 + x * 352, y: 72 + y * 66 };
}

function cart(): Art {
  return [
    dot(0, -9, 18, PAINT.clay),
    dot(0, -9, 16, PAINT.paper),
    at(0, -9, <BookPile count={3} />, 0.7),
    line('M-9-7H8l5-4', PAINT.teak, 3.5),
    at(-1, -2, wheel(PLAIN, 4.5)),
  ];
}

function hamlet(village: Village): Art {
  const { landmark, houses, visited } = village;
  return [
    oval(0, -6, 46, 19, visited ? PLAIN.grass : '#e2cfa0'),
    times(houses, (i) => i === 2 && at(-16, -17, cottage(PLAIN, 4, false), 0.5)),
    at(0, -4, LANDMARKS[landmark](PLAIN), 0.68),
    times(Math.min(houses, 2), (i) => at(i * 64 - 32, 0, cottage(PLAIN, i, visited), 0.55)),
    visited &&
      at(30, -32, [dot(0, 0, 8, PAINT.paper), dot(0, 0, 6.6, PAINT.moss), line('M-3 0l2 2.5 4-5', PAINT.paper, 1.8)]),
    plaque(0, 12, village, 12, 74),
  ];
}

/** Pak Gono's map of the roads out of town. */
export function VillageMap({ label, town, villages }: VillageMapProps): VNode {
  const sites = villages.map((village) => ({ ...pointOf(village), village }));
  const scenery = (i: number): Art => {
    const [x, y] = [34 + spread(i, 0) * 332, 56 + spread(i, 1) * 130];
    const crowded = [...sites, TOWN].some((site) => Math.abs(site.x - x) < 56 && Math.abs(site.y - 4 - y) < 42);
    return !crowded && at(x, y, [tree, palm, tree, paddy][i % 4]?.(PLAIN), 0.55);
  };
  const art = [
    box(0, 0, 400, 260, PAINT.teak),
    shape('M6 8l110-3 6 5 5-5 267 2-2 110-5 5 6 4 1 127-190 2-198-2 2-70 6-4-6-5z', PAINT.cream),
    line('M133 8v244M267 8v244M10 130h380', '#9a623a1c', 1.5),
    line(scatter(44, 24, 216, 'l1-3m2 3l1-3'), '#9a623a44', 0.8),
    line(RIVER, PLAIN.water, 7),
    line(RIVER, PAINT.paper, 0.8, '5 9'),
    [136, 264].map((x, i) => at(x, 48 - i * 6, volcano(PLAIN), 0.32 - i * 0.08)),
    line('M15 15h370v230H15z', PAINT.oak, 1, '9 3'),
    times(34, scenery),
    sites.map(({ x, y, village }) => {
      const road = `M${TOWN.x} ${TOWN.y - 14}C${x} ${TOWN.y - 14} ${(x + TOWN.x) / 2 + 22} ${y + 44} ${x} ${y + 10}`;
      return [line(road, PAINT.straw, 7), line(road, village.cartBound ? PAINT.brick : PAINT.paper, 1.8, '3 5')];
    }),
    at(48, 232, buffalo(PLAIN), 0.9),
    at(352, 214, [
      line('M-16 0a16 16 0 1 0 0-.1', PAINT.oak),
      at(0, 0, sparkle(0, 0, 15, PAINT.gold), 1, 45),
      sparkle(0, 0, 24, PAINT.teal),
      shape('M0-24Q3-9 5-5L0 0l-5-5q2-4 5-19', PAINT.clay),
      dot(0, 0, 2.5, PAINT.paper),
    ]),
    at(TOWN.x, TOWN.y, [
      oval(0, -4, 58, 16, PLAIN.grass),
      [-38, 38].map((x, i) => at(x, -2, cottage(PLAIN, i + 2, false), 0.6)),
      at(0, 0, bookshop(PLAIN, true), 0.48),
      shape('M-62 3H62l-6 8 6 8H-62l6-8z', PAINT.brick),
      words(0, 11, town, 12, PAINT.paper, 104),
    ]),
    sites.map(({ x, y, village }) =>
      at(x, y, [hamlet(village), village.cartBound && at((TOWN.x - x) * 0.2, 52, cart(), 0.9)]),
    ),
  ];
  return (
    <Stage size={WIDE} label={label} art={art}>
      {sites.map(({ x, y, village }) => button(village.id, around(x, y, 88, 44, 22), village))}
    </Stage>
  );
}
