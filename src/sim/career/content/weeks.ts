import { keysOf } from '../../table.ts';
import type { EventId } from './events.ts';
import type { BookId, ShelfId } from './goods.ts';
import type { Trait } from './traits.ts';

export type ByShelf = { readonly [Id in ShelfId]?: number };

/** How a week, a day or a piece of news moves trade. What is left out stays as usual. */
export interface Sway {
  /** Times the usual visitors. */
  readonly visitors?: number;
  /** Times the usual share of them that comes for a shelf. */
  readonly wanted?: ByShelf;
  /** Points of markup that a shelf's buyers overlook, or when negative, feel on top. */
  readonly pays?: ByShelf;
}

export type Rhythm = 'usual' | 'afterSchool' | 'mornings' | 'afterSunset';

export interface Week extends Sway {
  /** A title on the table suits the week if it has one of these. */
  readonly traits: readonly [Trait, Trait];
  readonly rhythm: Rhythm;
  /** Times the usual odds. */
  readonly weather: { readonly [Id in EventId]?: number };
  /** The weekday of its festival, from 0 for Monday. */
  readonly festival: number;
  /** The festival is its day's only happening, so the day's event is plain weather. Sunny, unless given. */
  readonly festivalWeather?: 'rain';
  /** The shelf from which a school orders in bulk. */
  readonly bulk?: BookId;
}

const TABLE = {
  school: {
    traits: ['howTo', 'children'],
    visitors: 1.1,
    wanted: { kids: 1.7, novel: 0.7 },
    pays: { kids: 40, gadgets: 15, novel: -20, business: -5 },
    rhythm: 'afterSchool',
    weather: {},
    festival: 0,
    bulk: 'kids',
  },
  independence: {
    traits: ['history', 'sea'],
    visitors: 1.05,
    wanted: { novel: 1.3, business: 0.8 },
    pays: { novel: 20, bread: 20, business: -10, gadgets: -10 },
    rhythm: 'usual',
    weather: { rain: 0.3, community: 2 },
    festival: 3,
  },
  holidays: {
    traits: ['travel', 'funny'],
    wanted: { kids: 1.3, novel: 1.1, business: 0.5 },
    pays: { kids: 20, gadgets: 10, novel: 5, business: -30, bread: -10 },
    rhythm: 'mornings',
    weather: { rain: 0, sunny: 3 },
    festival: 5,
  },
  language: {
    traits: ['love', 'long'],
    wanted: { novel: 1.7, gadgets: 0.7 },
    pays: { novel: 40, business: 5, kids: -10, gadgets: -20 },
    rhythm: 'afterSchool',
    weather: { community: 2 },
    festival: 4,
    bulk: 'novel',
  },
  rains: {
    traits: ['ghosts', 'mystery'],
    visitors: 0.95,
    wanted: { novel: 1.2, kids: 0.7, bread: 1.2 },
    pays: { bread: 35, novel: 10, kids: -30, business: -10, gadgets: -10 },
    rhythm: 'mornings',
    weather: { rain: 7, sunny: 0.3 },
    festival: 3,
    // The termites swarm only after rain.
    festivalWeather: 'rain',
    bulk: 'business',
  },
  yearEnd: {
    traits: ['money', 'music'],
    visitors: 1.1,
    wanted: { business: 1.8, gadgets: 1.3, novel: 0.8 },
    pays: { business: 40, gadgets: 25, novel: -15, kids: -5 },
    rhythm: 'usual',
    weather: { rain: 2, influencer: 1.5 },
    festival: 6,
  },
  ramadan: {
    traits: ['calm', 'food'],
    visitors: 0.95,
    wanted: { business: 1.2, gadgets: 0.7 },
    pays: { bread: 25, business: 15, kids: 5, novel: -25, gadgets: -20 },
    rhythm: 'afterSunset',
    weather: { community: 2 },
    festival: 6,
    bulk: 'kids',
  },
  lebaran: {
    traits: ['family', 'travel'],
    visitors: 1.15,
    wanted: { kids: 1.5, gadgets: 1.3, business: 0.5, bread: 0.6 },
    pays: { kids: 35, gadgets: 25, novel: 10, business: -30, bread: -25 },
    rhythm: 'usual',
    weather: { sunny: 2, repair: 0 },
    festival: 0,
  },
} as const satisfies Record<string, Week>;

export type WeekId = keyof typeof TABLE;
export const WEEKS: Readonly<Record<WeekId, Week>> = TABLE;
/** In the order of the year. */
export const WEEK_IDS: readonly WeekId[] = keysOf(WEEKS);

/** How busy each hour is, against the others. They are stretched to fit the opening hours. */
export const BY_HOUR: Readonly<Record<Rhythm, readonly number[]>> = {
  usual: [0.7, 0.7, 0.8, 0.9, 1.1, 1, 0.9, 1.1, 1.5, 1.7, 1.4, 1, 0.7, 0.3],
  afterSchool: [0.5, 0.5, 0.6, 0.7, 1.1, 1.5, 1.6, 1.5, 1.4, 1.3, 1.1, 0.9, 0.6, 0.3],
  mornings: [1, 1.3, 1.5, 1.5, 1.3, 1, 0.8, 0.8, 0.9, 1, 1.1, 0.9, 0.6, 0.3],
  // They while away the hours before sunset, go home to break the fast, and come back after prayers.
  afterSunset: [0.6, 0.6, 0.7, 0.7, 0.7, 0.8, 1, 1.4, 1.8, 1.8, 0.3, 0.5, 1.5, 1.2],
};

function onEveryShelf(points: number): ByShelf {
  return { novel: points, business: points, kids: points, bread: points, gadgets: points };
}

export const OCCASIONS = {
  festival: { visitors: 1.25, pays: onEveryShelf(10) },
  weekend: { visitors: 1.1, wanted: { kids: 1.25, business: 0.8 } },
  payday: { pays: onEveryShelf(12) },
  beforePayday: { pays: onEveryShelf(-12) },
} as const satisfies Record<string, Sway>;

export type Occasion = keyof typeof OCCASIONS;
