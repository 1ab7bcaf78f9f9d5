import type { CareerAction } from '../../src/sim/career/actions.ts';
import { whyNot } from '../../src/sim/career/actions.ts';
import { EXTENSION_IDS } from '../../src/sim/career/content/extensions.ts';
import { PIECE_IDS } from '../../src/sim/career/content/furniture.ts';
import { SHELF_IDS, type ShelfId } from '../../src/sim/career/content/goods.ts';
import { ROOM_PRICES } from '../../src/sim/career/content/rooms.ts';
import { SECTION_IDS } from '../../src/sim/career/content/sections.ts';
import { VILLAGE_IDS } from '../../src/sim/career/content/villages.ts';
import { WEEK_IDS } from '../../src/sim/career/content/weeks.ts';
import { WEEK_DAYS } from '../../src/sim/career/content/year-settings.ts';
import { YEAR_DAYS } from '../../src/sim/career/core/calendar.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { expectedMargin } from '../../src/sim/career/shop/reckoning.ts';
import { best, keysOf, sum, tableOf } from '../../src/sim/table.ts';
import { bankruptcies, type Days, measureLives, sharedLife } from './lives.ts';
import { TWO_YEARS } from './milestones.ts';
import { ADVISER, CAREFUL, KEEN, type Player } from './players.ts';
import { profitsOf, shareOf } from './profits.ts';
import { KEEN_SEEDS, percent, type Row, type Rows } from './row.ts';
import { mean } from './statistics.ts';

const FIRST_YEAR: Days = [1, YEAR_DAYS];
const STEP = 10;

/** Climbs from one markup for all, a shelf at a time, for as long as a step either way earns more. */
function bestFixed(seeds: readonly number[]): Player {
  const profit = (player: Player): number => mean(profitsOf(player, seeds, FIRST_YEAR));
  const priced = (markups: Record<ShelfId, number>): Player => ({ ...ADVISER, standingOrders: true, markups });
  let markups = tableOf(SHELF_IDS, () => 70);
  for (const shelf of SHELF_IDS) {
    for (const step of [STEP, -STEP]) {
      const stepped = (): typeof markups => ({ ...markups, [shelf]: markups[shelf] + step });
      while (profit(priced(stepped())) > profit(priced(markups))) markups = stepped();
    }
  }
  return priced(markups);
}

const calendar: Row = (seeds) => {
  // The search plays a dozen years for each seed, so it uses a few of them.
  const fixed = bestFixed(seeds.slice(0, 2));
  const reader: Player = { ...ADVISER, standingOrders: true, markup: 55, readsCalendar: true };
  const { measured, holds } = shareOf(reader, fixed, seeds, FIRST_YEAR, 1.15);
  return [
    {
      player: 'Adviser who reads the calendar',
      must: 'make 115% or more of the profit at the best fixed markups, over a year',
      measured: `${measured}, against markups of ${Object.values(fixed.markups ?? {}).join(', ')}`,
      holds,
    },
  ];
};

const MARKUPS = Array.from({ length: 28 }, (_, step) => 25 + 5 * step);

/** By the odds that customers follow, over the seven days of a week in the second year. */
function bestMarkup(career: Career, shelf: ShelfId, week: number): number {
  const days = Array.from({ length: WEEK_DAYS }, (_, weekday) => YEAR_DAYS + week * WEEK_DAYS + weekday + 1);
  const margin = (markup: number): number => {
    const shelves = career.shelves.map((one) => (one.id === shelf ? { ...one, markup } : one));
    return sum(days, (day) => expectedMargin({ ...career, shelves, day, books: { ...career.books, table: [] } }));
  };
  return best(MARKUPS, margin) as number;
}

const seasons: Row = () => {
  const { career } = sharedLife(CAREFUL, 1, 30);
  const ranges = SHELF_IDS.map((shelf) => {
    const markups = WEEK_IDS.map((_, week) => bestMarkup(career, shelf, week));
    return { shelf, least: Math.min(...markups), most: Math.max(...markups) };
  });
  return [
    {
      player: 'Each shelf',
      must: 'have best markups 20 points or more apart, from week to week',
      measured: ranges.map(({ shelf, least, most }) => `${shelf} ${least}–${most}`).join(', '),
      holds: ranges.every(({ least, most }) => most - least >= 20),
    },
  ];
};

const ignoring: Row = (seeds) => {
  const runs = seeds.length;
  const ruined = bankruptcies(CAREFUL, seeds, YEAR_DAYS);
  return [
    {
      player: 'Careful, ignoring the calendar',
      must: 'be bankrupt in at most 1% of runs, over a year',
      measured: `${ruined} of ${runs}`,
      holds: ruined <= runs / 100,
    },
  ];
};

/** What does something for the shop, or opens a part of the game. */
const WORTH_BUYING: readonly CareerAction[] = [
  ...SECTION_IDS.map((section) => ({ type: 'buildSection', section }) as const),
  ...PIECE_IDS.filter((piece) => piece !== 'globe').map((piece) => ({ type: 'placePiece', piece, place: 0 }) as const),
  ...keysOf(ROOM_PRICES).map((room) => ({ type: 'buildRoom', room }) as const),
  ...EXTENSION_IDS.map((extension) => ({ type: 'extendShop', extension }) as const),
  ...VILLAGE_IDS.map((village) => ({ type: 'buildGarden', village }) as const),
  { type: 'fundHouse' },
];

function wantsForMoney(evening: Career): boolean {
  return WORTH_BUYING.some((action) => {
    const lack = whyNot(evening, action);
    return typeof lack === 'object' && lack.lacks === 'money';
  });
}

const plans: Row = (seeds) => {
  const shares = measureLives(
    KEEN,
    seeds,
    TWO_YEARS,
    ({ evenings }) => evenings.filter(wantsForMoney).length / TWO_YEARS,
  );
  return [
    {
      player: 'Keen',
      must: `lack only the money for something worth buying, on 90% of ${TWO_YEARS} evenings`,
      measured: `${percent(mean(shares))}, and ${percent(Math.min(...shares))} at the least`,
      holds: mean(shares) >= 0.9,
    },
  ];
};

export const YEAR_ROWS: Rows = {
  calendar: [calendar, 6],
  seasons: [seasons, 1],
  ignoring: [ignoring, 100],
  plans: [plans, KEEN_SEEDS],
};
