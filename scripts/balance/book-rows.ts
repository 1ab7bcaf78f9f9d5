import { TITLE_IDS } from '../../src/sim/career/content/titles.ts';
import { type Days, daysOf, measureLives, sharesOf } from './lives.ts';
import { ADVISER, CAREFUL, KEEN, SPARING, TIRELESS } from './players.ts';
import { shareOf } from './profits.ts';
import { everyDay, KEEN_SEEDS, percent, type Row, type Rows } from './row.ts';
import { mean, median } from './statistics.ts';

const EARLY: Days = [1, 14];
const LATE: Days = [31, 60];
const WHOLE: Days = [1, 60];
const LONGEST = 150;

const advice: Row = (seeds) =>
  [EARLY, LATE].map((days) => ({
    player: 'Adviser',
    must: `make 120% or more of the careful player's profit over days ${days.join('–')}`,
    ...shareOf(ADVISER, CAREFUL, seeds, days, 1.2),
  }));

const chores: Row = (seeds) =>
  [EARLY, WHOLE].map((days) => ({
    player: `Adviser with ${SPARING.routineTaps} routine taps a day`,
    must: `make 95% or more of the tireless adviser's profit over days ${days.join('–')}`,
    ...shareOf(SPARING, TIRELESS, seeds, days, 0.95),
  }));

const bookshop: Row = (seeds) => {
  const shares = sharesOf(
    KEEN,
    seeds,
    LATE,
    (day) => day.grossFromBooks,
    (day) => day.grossFromBooks + day.grossFromOthers,
  );
  return [
    {
      player: 'Keen',
      must: `make 60% or more of gross profit from books over days ${LATE.join('–')}`,
      measured: `${percent(mean(shares))}, and ${percent(Math.min(...shares))} at the least`,
      holds: mean(shares) >= 0.6,
    },
  ];
};

const titles: Row = (seeds) => {
  const known = median(measureLives(KEEN, seeds, 30, ({ career }) => career.books.known.length));
  const days = daysOf(KEEN, seeds, LONGEST, ({ books, day }) => books.known.length === TITLE_IDS.length && day);
  return [
    {
      player: 'Keen',
      must: 'know 45–55 titles on day 30',
      measured: `${known} (median)`,
      holds: known >= 45 && known <= 55,
    },
    everyDay('Keen', `know all ${TITLE_IDS.length} titles`, { from: 80, to: LONGEST }, days),
  ];
};

export const BOOK_ROWS: Rows = {
  advice: [advice, 6],
  chores: [chores, 6],
  bookshop: [bookshop, KEEN_SEEDS],
  titles: [titles, KEEN_SEEDS],
};
