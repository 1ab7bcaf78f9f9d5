import type { AskId } from '../content/asks.ts';
import { FRIENDS, LOYAL } from '../content/book-settings.ts';
import type { DishId } from '../content/dishes.ts';
import type { FindId } from '../content/finds.ts';
import type { GuestId } from '../content/reading-evenings.ts';
import type { RequestId } from '../content/requests/all.ts';
import type { ResidentId } from '../content/residents.ts';
import {
  FIRST_TABLE,
  isRare,
  ORDINARY_IN_BOXES,
  type RareTitleId,
  type TitleId,
  titlesFrom,
} from '../content/titles.ts';
import type { Trait } from '../content/traits.ts';
import type { VillagerId } from '../content/villagers.ts';
import type { Career } from './career.ts';
import { amend, type Draft } from './draft.ts';
import type { Gains } from './reward.ts';

export const MATCHES = ['fit', 'near', 'miss'] as const;
export type Match = (typeof MATCHES)[number];

/** A reader's word on how a book went. It can be read from its day on. */
export interface Note {
  readonly ask: AskId;
  readonly title: TitleId;
  readonly day: number;
}

export interface Wish {
  readonly ask: AskId;
  /** The day that it was written down. They come back no sooner than the next. */
  readonly day: number;
  /** The book that they chose, and found sold out. They come back for it the next day. */
  readonly title: TitleId | null;
}

/** Null is a reader from before the shop kept cards, whose name is lost. */
export type Signer = AskId | VillagerId | null;

/** The card in a book, once someone has been glad of it. */
export interface Card {
  readonly day: number;
  /** Its first few. The very first has signed it. */
  readonly readers: readonly [Signer, ...Signer[]];
}

export interface BoxOffer {
  /** Its place in `BOXES.sizes`. */
  readonly size: number;
  /** What its hint is of, and its new titles lean toward. */
  readonly trait: Trait;
}

export type BoxItem =
  | { readonly kind: 'new' | 'double' | 'damaged'; readonly title: TitleId }
  /** What it brought is known once it is taken out. */
  | { readonly kind: 'find'; readonly find: FindId; readonly gains: Gains };

export interface BoughtBox {
  /** Its place among the offers. */
  readonly offer: number;
  readonly contents: readonly BoxItem[];
  /** How many have been taken out. */
  readonly opened: number;
}

/** How far a resident is with their three requests. */
export interface Chain {
  readonly met: number;
  /** The first day on which they may ask again. */
  readonly dueOn: number;
}

export interface Programme {
  readonly guest: GuestId;
  readonly titles: readonly TitleId[];
  /** Without one, there is only tea. */
  readonly snack: DishId | null;
}

export const FIRST_PROGRAMME: Programme = { guest: 'mbahJum', titles: [], snack: null };

export interface ReadingEvening extends Programme {
  readonly day: number;
  readonly seated: readonly ResidentId[];
  readonly gains: Gains;
}

export interface Books {
  /** The day that advice began, which is 1 unless the career is older than that. */
  readonly since: number;
  /** What the owner has yet to be shown: a new career's pictures, or an older one's letter. */
  readonly greeting: 'opening' | 'letter' | null;
  /** In the order that they were found. */
  readonly known: readonly TitleId[];
  /** Read, or recommended well, so that their traits show. */
  readonly learnt: readonly TitleId[];
  /** Rarities, which are not known until they are mended. */
  readonly damaged: readonly TitleId[];
  readonly table: readonly TitleId[];
  readonly cards: { readonly [Id in TitleId]?: Card };
  readonly loyalReaders: number;
  /** The last day on which each was asked. */
  readonly askedOn: { readonly [Id in RequestId]?: number };
  readonly wishList: readonly Wish[];
  readonly chains: { readonly [Id in ResidentId]?: Chain };
  /** The latest ones, in the order of the advice. */
  readonly notes: readonly Note[];
  /** This evening's. */
  readonly offers: readonly BoxOffer[];
  readonly box: BoughtBox | null;
  /** The next reading evening, as far as it has been planned. */
  readonly programme: Programme;
  /** The latest. */
  readonly readingEvening: ReadingEvening | null;
}

export const FIRST_BOOKS: Books = {
  since: 1,
  greeting: 'opening',
  known: titlesFrom('start'),
  learnt: [],
  damaged: [],
  table: FIRST_TABLE,
  cards: {},
  loyalReaders: 0,
  askedOn: {},
  wishList: [],
  chains: {},
  notes: [],
  offers: [],
  box: null,
  programme: FIRST_PROGRAMME,
  readingEvening: null,
};

export function knows({ books }: Career, title: TitleId): boolean {
  return books.known.includes(title);
}

export function learnTraits(career: Draft, title: TitleId): void {
  const { learnt } = career.books;
  if (!learnt.includes(title)) amend(career, 'books', { learnt: [...learnt, title] });
}

/** Each rare book holds one of Ana's pages. */
export function pagesFound({ books }: Career): RareTitleId[] {
  return books.known.filter(isRare);
}

export function requestsMet({ books }: Career, resident: ResidentId): number {
  return books.chains[resident]?.met ?? 0;
}

export function heartLimit(career: Career, resident: ResidentId): number {
  return FRIENDS.heartLimits[requestsMet(career, resident)] ?? 0;
}

/** Of all customers. */
export function loyalShare({ books: { loyalReaders } }: Career): number {
  return (LOYAL.mostShare * loyalReaders) / (loyalReaders + LOYAL.halfAt);
}

/** The ordinary titles that a box, or the news, can still bring. */
export function stillInBoxes(career: Career): TitleId[] {
  return ORDINARY_IN_BOXES.filter((title) => !knows(career, title));
}
