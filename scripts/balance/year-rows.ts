import type { CareerAction } from '../../src/sim/career/actions.ts';
import { whyNot } from '../../src/sim/career/actions.ts';
import { EXTENSION_IDS } from '../../src/sim/career/content/extensions.ts';
import { PIECE_IDS } from '../../src/sim/career/content/furniture.ts';
import { SHELF_IDS, type ShelfId } from '../../src/sim/career/content/goods.ts';
import { READING_EVENINGS } from '../../src/sim/career/content/reading-evenings.ts';
import { ROOM_PRICES } from '../../src/sim/career/content/rooms.ts';
import { SECTION_IDS } from '../../src/sim/career/content/sections.ts';
import { VILLAGE_IDS } from '../../src/sim/career/content/villages.ts';
import { WEEK_IDS } from '../../src/sim/career/content/weeks.ts';
import { WEEK_DAYS } from '../../src/sim/career/content/year-settings.ts';
import { occasionsOn, YEAR_DAYS } from '../../src/sim/career/core/calendar.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { openedByLevel, openedThisMorning } from '../../src/sim/career/growth/openings.ts';
import { todaysClippings } from '../../src/sim/career/paper/headlines.ts';
import { expectedMargin } from '../../src/sim/career/shop/reckoning.ts';
import { best, keysOf, sum, tableOf } from '../../src/sim/table.ts';
import { bankruptcies, livesOf } from './lives.ts';
import { ADVISER, CAREFUL, KEEN, type Player } from './players.ts';
import { type Days, profitsOf, shareOf } from './profits.ts';
import { percent, type Row, seedsUpTo } from './row.ts';
import { mean } from './statistics.ts';

const FIRST_YEAR: Days = [1, YEAR_DAYS];
const TWO_YEARS = 2 * YEAR_DAYS;
const STEP = 10;

/** Climbs from one markup for all, a shelf at a time, for as long as a step either way earns more. */
function bestFixed(seeds: readonly number[]): Player {
  const profit = (player: Player): number => mean(profitsOf(player, seeds, FIRST_YEAR));
  const priced = (markups: Record<ShelfId, number>): Player => ({ ...ADVISER, standingOrders: true, markups });
  let markups = tableOf(SHELF_IDS, () => 60);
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
  const fixed = bestFixed(seeds.slice(0, 4));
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

const seasons: Row = (seeds) => {
  const { career } = livesOf(CAREFUL, seeds.slice(0, 1), 30)[0] as { career: Career };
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
  const runs = Math.max(100, seeds.length);
  const ruined = bankruptcies(CAREFUL, seedsUpTo(runs), YEAR_DAYS);
  return [
    {
      player: 'Careful, ignoring the calendar',
      must: 'be bankrupt in at most 1% of runs, over a year',
      measured: `${ruined} of ${runs}`,
      holds: ruined <= runs / 100,
    },
  ];
};

/** An unlock, a finished quest, a festival or a headline. */
function hasSomethingNew(evening: Career, before: Career | undefined): boolean {
  return (
    openedThisMorning(evening).length + openedByLevel(evening, evening.report?.levelBefore ?? 1).length > 0 ||
    evening.day === READING_EVENINGS.fromDay ||
    evening.goals.quests.length > (before?.goals.quests.length ?? 0) ||
    occasionsOn(evening.day).includes('festival') ||
    todaysClippings(evening).some(({ part }) => part === 'opening')
  );
}

function longestLull(evenings: readonly Career[]): number {
  const days = evenings.map((evening, index) => (hasSomethingNew(evening, evenings[index - 1]) ? ' ' : '-'));
  return Math.max(
    ...days
      .join('')
      .split(' ')
      .map(({ length }) => length),
  );
}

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
  const lives = livesOf(KEEN, seeds, TWO_YEARS);
  const lull = Math.max(...lives.map(({ evenings }) => longestLull(evenings)));
  const shares = lives.map(({ evenings }) => evenings.filter(wantsForMoney).length / TWO_YEARS);
  return [
    {
      player: 'Keen',
      must: `go 3 days at most with nothing new, in ${TWO_YEARS} days`,
      measured: `${lull} at the longest`,
      holds: lull <= 3,
    },
    {
      player: 'Keen',
      must: 'lack only the money for something worth buying, on 90% of those evenings',
      measured: `${percent(mean(shares))}, and ${percent(Math.min(...shares))} at the least`,
      holds: mean(shares) >= 0.9,
    },
  ];
};

export const YEAR_ROWS: Readonly<Record<string, Row>> = { calendar, seasons, ignoring, plans };
