import { BOOK_IDS } from '../content/goods.ts';
import { SETTINGS } from '../content/settings.ts';
import type { PastDay } from '../shop/past.ts';
import type { Report } from '../shop/report.ts';
import type { Books } from './books.ts';
import { FIRST_BOOKS } from './books.ts';
import type { Goals } from './goals.ts';
import { NO_GOALS } from './goals.ts';
import { type Growth, NO_GROWTH } from './growth.ts';
import { BARE_HOME, type Home } from './home.ts';
import { EMPTY_LEDGER, type Ledger } from './ledger.ts';
import { type Mine, UNTOUCHED_MINE } from './mine.ts';
import type { NightNews } from './overnight.ts';
import { type Own, UNNAMED } from './own.ts';
import type { Paper } from './paper.ts';
import { BLANK_PAPER } from './paper.ts';
import type { Scenes } from './scenes.ts';
import type { Shelf } from './shelf.ts';
import { newShelf } from './stock.ts';
import { newDay, type Today } from './today.ts';
import { EMPTY_TOWN, type Town } from './town.ts';
import type { Villages } from './villages.ts';
import { UNSEEN_VILLAGES } from './villages.ts';
import { FIRST_YEAR, type Year } from './year.ts';

export const HINTS = ['order', 'serve', 'fill', 'close', 'advise', 'till', 'standing'] as const;
export type Hint = (typeof HINTS)[number];

export interface Career {
  readonly seed: number;
  readonly day: number;
  readonly balance: number;
  readonly rating: number;
  /** Every rupiah that has moved since the last report. */
  readonly ledger: Ledger;
  readonly shelves: readonly Shelf[];
  readonly today: Today;
  /** The latest one: today's once the shop has closed. */
  readonly report: Report | null;
  readonly past: readonly PastDay[];
  readonly hintsFollowed: readonly Hint[];
  /** The owner serves the queue unasked, and fills a bare shelf when nobody waits. */
  readonly staysAtTill: boolean;
  /** "Pesan otomatis". */
  readonly ordersItself: boolean;
  readonly books: Books;
  readonly growth: Growth;
  readonly home: Home;
  readonly town: Town;
  readonly mine: Mine;
  readonly villages: Villages;
  readonly paper: Paper;
  readonly goals: Goals;
  readonly scenes: Scenes;
  readonly year: Year;
  readonly own: Own;
  readonly overnight: readonly NightNews[];
}

/** A career before its first morning has dawned. */
export function blankCareer(seed: number): Career {
  return {
    seed,
    day: 1,
    balance: SETTINGS.startingBalance,
    rating: SETTINGS.rating.start,
    ledger: EMPTY_LEDGER,
    shelves: BOOK_IDS.map((id) => newShelf(id, SETTINGS.shelf.capacity)),
    today: newDay(seed, 1, NO_GROWTH),
    report: null,
    past: [],
    hintsFollowed: [],
    staysAtTill: false,
    ordersItself: false,
    books: FIRST_BOOKS,
    growth: NO_GROWTH,
    home: BARE_HOME,
    town: EMPTY_TOWN,
    mine: UNTOUCHED_MINE,
    villages: UNSEEN_VILLAGES,
    paper: BLANK_PAPER,
    goals: NO_GOALS,
    scenes: {},
    year: FIRST_YEAR,
    own: UNNAMED,
    overnight: [],
  };
}
