import { tableOf } from '../../table.ts';
import { BOOK_IDS, type BookId } from '../content/goods.ts';
import type { TitleId } from '../content/titles.ts';
import { DEEDS, type Deed } from '../content/year-goals.ts';
import type { Note } from './books.ts';
import { amend, type Draft } from './draft.ts';

/** What a year is remembered by. */
export interface Annals {
  /** The day that they were begun, which is the year's first unless the career is older than they are. */
  readonly since: number;
  readonly deeds: Readonly<Record<Deed, number>>;
  readonly sold: Readonly<Record<BookId, number>>;
  readonly recommended: { readonly [Id in TitleId]?: number };
  readonly bestAdvice: Note | null;
}

export interface YearReview {
  readonly year: number;
  readonly annals: Annals;
  readonly notes: readonly Note[];
  /** How far each of its goals had come. */
  readonly progress: readonly number[];
}

export interface Year {
  readonly annals: Annals;
  readonly lastYear: YearReview | null;
  /** Goals met in all past years. */
  readonly laurels: number;
}

export const BLANK_ANNALS: Annals = {
  since: 1,
  deeds: tableOf(DEEDS, () => 0),
  sold: tableOf(BOOK_IDS, () => 0),
  recommended: {},
  bestAdvice: null,
};

export const FIRST_YEAR: Year = {
  annals: BLANK_ANNALS,
  lastYear: null,
  laurels: 0,
};

export function amendAnnals(career: Draft, change: Partial<Annals>): void {
  amend(career, 'year', { annals: { ...career.year.annals, ...change } });
}

export function countDeed(career: Draft, deed: Deed, times = 1): void {
  const { deeds } = career.year.annals;
  amendAnnals(career, { deeds: { ...deeds, [deed]: deeds[deed] + times } });
}

/** A year's best advice is its first, until there is some that matters more. */
export function countFit(career: Draft, note: Note, mattersMore: boolean): void {
  const { recommended, bestAdvice } = career.year.annals;
  amendAnnals(career, {
    recommended: { ...recommended, [note.title]: (recommended[note.title] ?? 0) + 1 },
    bestAdvice: mattersMore ? note : (bestAdvice ?? note),
  });
  countDeed(career, 'fits');
}
