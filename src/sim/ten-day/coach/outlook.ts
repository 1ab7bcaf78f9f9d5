import { BOOKS, type BookId, type PerBook } from '../books.ts';

/** The reputations for which `waste` and `shortfall` have a row. Between two, their rows are blended. */
export const MARKS: readonly number[] = [0, 25, 50, 70, 85, 100];

/** The cheapest book: with less than this and empty shelves, a shop can never open again. */
export const MEANS_STEP: number = Math.min(...Object.values(BOOKS).map((book) => book.cost));

/** Copies of a title beyond these seldom sell in one day, so they are no help to an empty till. */
const A_DAYS_COPIES = 5;

type Row = readonly number[];

/** What best play is expected to earn from one morning to the end, in three parts that add up. */
export interface Outlook {
  /** By reputation: the earnings with empty shelves and ample cash. */
  readonly ample: Row;
  /** By mark, then copies in stock: how much of their cost won't come back. Past a row's end, all of it. */
  readonly waste: PerBook<readonly Row[]>;
  /** By mark, then means in steps of `MEANS_STEP`: the earnings lost for want of cash. Past a row's end, none. */
  readonly shortfall: readonly Row[];
}

/** After the last day nothing is earned, and every copy is waste. */
export const THE_END: Outlook = { ample: [], waste: { novel: [], business: [], kids: [] }, shortfall: [] };

/** An outlook, read at one reputation. */
export interface Prospect {
  readonly ample: number;
  /** What copies in stock save in later orders. */
  stockWorth(book: BookId, copies: number): number;
  shortfall(means: number): number;
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function wasteIn(row: Row = [0], copies: number, cost: number): number {
  const last = Math.min(copies, row.length - 1);
  return (row[last] ?? 0) + (copies - last) * cost;
}

function shortfallIn(row: Row = [], means: number): number {
  const steps = means < MEANS_STEP ? 0 : means / MEANS_STEP;
  const below = Math.floor(steps);
  return below < row.length ? blend(row[below] ?? 0, row[below + 1] ?? 0, steps - below) : 0;
}

/** What a shop has to fill its shelves with: its cash, and the stock that it needn't buy. */
export function meansOf(cash: number, { novel, business, kids }: PerBook): number {
  return (
    Math.max(0, cash) +
    Math.min(novel, A_DAYS_COPIES) * BOOKS.novel.cost +
    Math.min(business, A_DAYS_COPIES) * BOOKS.business.cost +
    Math.min(kids, A_DAYS_COPIES) * BOOKS.kids.cost
  );
}

export function prospectAt({ ample, waste, shortfall }: Outlook, reputation: number): Prospect {
  const upper = MARKS.findIndex((mark, index) => index > 0 && mark >= reputation);
  const [low = 0, high = 0] = MARKS.slice(upper - 1);
  const share = (reputation - low) / (high - low);
  return {
    ample: ample[reputation] ?? 0,
    stockWorth(book, copies) {
      const { cost } = BOOKS[book];
      const rows = waste[book];
      return copies * cost - blend(wasteIn(rows[upper - 1], copies, cost), wasteIn(rows[upper], copies, cost), share);
    },
    shortfall: (means) => blend(shortfallIn(shortfall[upper - 1], means), shortfallIn(shortfall[upper], means), share),
  };
}
