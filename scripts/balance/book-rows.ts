import { GOODS, isBook } from '../../src/sim/career/content/goods.ts';
import { about } from '../../src/sim/career/content/things.ts';
import { TITLE_IDS } from '../../src/sim/career/content/titles.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { livesOf } from './lives.ts';
import { ADVISER, CAREFUL, KEEN, live, SPARING, TIRELESS } from './players.ts';
import { type Days, shareOf } from './profits.ts';
import { type Finding, percent, type Row } from './row.ts';
import { mean, median } from './statistics.ts';
import { bySeed } from './threads.ts';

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

/** Of everything sold, less what it cost. Tips count as books'; all that the owner makes counts against. */
function booksShare(seed: number): number {
  const gross = { books: 0, others: 0 };
  live(KEEN, seed, LATE[1], ({ day }, _action, _before, happened) => {
    for (const one of day >= LATE[0] ? happened : []) {
      if (one.kind === 'sold')
        gross[isBook(one.shelf) ? 'books' : 'others'] += one.price - one.copies * GOODS[one.shelf].cost;
      if (one.kind === 'advised') gross.books += one.tip;
      if (one.kind === 'soldHandmade') gross.others += about(one.thing).price ?? 0;
    }
  });
  return gross.books / (gross.books + gross.others);
}

const bookshop: Row = (seeds) => {
  const shares = bySeed(seeds, booksShare);
  return [
    {
      player: 'Keen',
      must: `make 60% or more of gross profit from books over days ${LATE.join('–')}`,
      measured: `${percent(mean(shares))}, and ${percent(Math.min(...shares))} at the least`,
      holds: mean(shares) >= 0.6,
    },
  ];
};

const titles: Row = (seeds): Finding[] => {
  const knowsAll = ({ books }: Career): boolean => books.known.length === TITLE_IDS.length;
  const known = median(livesOf(KEEN, seeds, 30).map(({ career }) => career.books.known.length));
  const days = livesOf(KEEN, seeds, LONGEST, knowsAll).map(({ career }) => (knowsAll(career) ? career.day : Infinity));
  return [
    {
      player: 'Keen',
      must: 'know 45–55 titles on day 30',
      measured: `${known} (median)`,
      holds: known >= 45 && known <= 55,
    },
    {
      player: 'Keen',
      must: `know all ${TITLE_IDS.length} titles, on day 80–${LONGEST}`,
      measured: `day ${Math.min(...days)}–${Math.max(...days)}`,
      holds: days.every((day) => day >= 80 && day <= LONGEST),
    },
  ];
};

export const BOOK_ROWS: Readonly<Record<string, Row>> = { advice, chores, bookshop, titles };
