import { tableOf } from '../../table.ts';
import type { DishId } from '../content/dishes.ts';
import type { GuestId } from '../content/evenings.ts';
import type { ExtensionId } from '../content/extensions.ts';
import { BOOK_IDS, type BookId, isBook, type ShelfId } from '../content/goods.ts';
import type { HeadlineId, Part } from '../content/headlines.ts';
import type { ResidentId } from '../content/residents.ts';
import type { TitleId } from '../content/titles.ts';
import type { VillageId } from '../content/villages.ts';
import { DEEDS, type Deed } from '../content/year-goals.ts';
import type { Note } from './books.ts';
import { amend, type Draft } from './draft.ts';

/** One part of a headline's story, in today's paper or a coming one. */
export interface Clipping {
  readonly headline: HeadlineId;
  readonly part: Part;
  readonly day: number;
  /** What it really brought, known once its day has come. */
  readonly cash: number;
  readonly copies: number;
  readonly title: TitleId | null;
}

/** The supplier's offer, good until bedtime. */
export interface Deal {
  readonly shelf: BookId;
  readonly percentOff: number;
  /** Copies in one lot. */
  readonly lot: number;
  readonly lotsBought: number;
}

export interface BulkOrder {
  readonly shelf: BookId;
  readonly count: number;
  readonly due: number;
  readonly isFilled: boolean;
}

export interface Programme {
  readonly guest: GuestId;
  readonly titles: readonly TitleId[];
  /** Without one, there is only tea. */
  readonly snack: DishId | null;
}

export interface ReadingEvening extends Programme {
  readonly day: number;
  readonly seated: readonly ResidentId[];
  readonly loyalReaders: number;
}

export interface Garden {
  readonly stage: number;
  /** One for each wish that has been met. */
  readonly titles: readonly TitleId[];
  readonly crate: { readonly title: TitleId; readonly due: number } | null;
  /** The day of its latest letter, and whether that was about a crate that missed. */
  readonly wroteOn: number;
  readonly missed: boolean;
}

export const JUDGEMENTS = ['prices', 'table', 'deal', 'tooCheap', 'tooDear', 'bareTable', 'overstock'] as const;

/** The most that the owner's own choices gained or missed in a day. */
export interface Judgement {
  readonly kind: (typeof JUDGEMENTS)[number];
  readonly amount: number;
  readonly shelf: ShelfId | null;
}

/** What a year is remembered by. */
export interface Annals {
  readonly deeds: Readonly<Record<Deed, number>>;
  readonly sold: Readonly<Record<BookId, number>>;
  readonly recommended: { readonly [Id in TitleId]?: number };
  readonly bestAdvice: Note | null;
}

export interface YearReview {
  readonly year: number;
  readonly annals: Annals;
  readonly notes: readonly Note[];
}

export interface Year {
  readonly clippings: readonly Clipping[];
  readonly deal: Deal | null;
  readonly bulkOrder: BulkOrder | null;
  /** The latest. */
  readonly evening: ReadingEvening | null;
  readonly extensions: readonly ExtensionId[];
  readonly gardens: { readonly [Id in VillageId]?: Garden };
  /** The last day on which a birthday was remembered. */
  readonly greetedOn: number;
  /** Loyal readers as of the last two dawns, so that the paper can tell what their number has opened. */
  readonly readers: { readonly before: number; readonly now: number };
  readonly judgement: Judgement | null;
  readonly annals: Annals;
  readonly lastYear: YearReview | null;
  /** Goals met in all past years. */
  readonly laurels: number;
}

export const BLANK_ANNALS: Annals = {
  deeds: tableOf(DEEDS, () => 0),
  sold: tableOf(BOOK_IDS, () => 0),
  recommended: {},
  bestAdvice: null,
};

export const FIRST_YEAR: Year = {
  clippings: [],
  deal: null,
  bulkOrder: null,
  evening: null,
  extensions: [],
  gardens: {},
  greetedOn: 0,
  readers: { before: 0, now: 0 },
  judgement: null,
  annals: BLANK_ANNALS,
  lastYear: null,
  laurels: 0,
};

function amendAnnals(career: Draft, change: Partial<Annals>): void {
  amend(career, 'year', { annals: { ...career.year.annals, ...change } });
}

export function countDeed(career: Draft, deed: Deed, times = 1): void {
  const { deeds } = career.year.annals;
  amendAnnals(career, { deeds: { ...deeds, [deed]: deeds[deed] + times } });
}

export function countSale(career: Draft, shelf: ShelfId, copies = 1): void {
  if (!isBook(shelf)) return;
  const { sold } = career.year.annals;
  amendAnnals(career, { sold: { ...sold, [shelf]: sold[shelf] + copies } });
  countDeed(career, 'booksSold', copies);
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
