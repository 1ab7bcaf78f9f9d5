import type { ComponentChildren } from 'preact';
import type { EventId } from '../../sim/career/content/events.ts';
import type { ExtensionId } from '../../sim/career/content/extensions.ts';
import type { PieceId } from '../../sim/career/content/furniture.ts';
import type { ShelfId } from '../../sim/career/content/goods.ts';
import type { ChapterId } from '../../sim/career/content/scenes/chapters.ts';
import type { TitleId } from '../../sim/career/content/titles.ts';
import type { WeekId } from '../../sim/career/content/weeks.ts';
import type { Tappable } from '../kit/tappable.ts';
import type { Looks } from '../people/looks.ts';
import type { Frontage } from './frontage.tsx';

/** Gives the looks that a number stands for. */
export type Dress = (look: number) => Looks;

/** A picture is named by the number alone, so nobody is dressed until they have to be drawn. */
export interface Dressed {
  readonly look: number;
  readonly dress: Dress;
}

export interface ShelfView extends Tappable {
  readonly kind: ShelfId;
  /** A word or two for its sign. */
  readonly name: string;
  readonly items: number;
  /** How many of the items the picture shows: 10 at most. */
  readonly pictured: number;
  /** Items still in boxes on the floor. */
  readonly boxed: number;
  /** Items ordered, and still to come. */
  readonly awaited: number;
  /** Upgrades bought, 0–3 of each. */
  readonly tiers: { readonly refill: number; readonly capacity: number; readonly price: number };
  /** The owner is on the way to fill it. */
  readonly called: boolean;
}

export type Spot =
  | { readonly at: 'shelf'; readonly shelf: ShelfId }
  /** 0 is next in line. */
  | { readonly at: 'queue'; readonly place: number }
  /** 0 is the owner's; the helpers' follow. */
  | { readonly at: 'till'; readonly till: number }
  | { readonly at: 'exit' };

export interface CustomerView {
  readonly id: number;
  /** Any 32-bit number; it decides how the figure looks. */
  readonly look: number;
  /** Of a regular. */
  readonly name: string | undefined;
  readonly spot: Spot;
  /** What is left of it, from 1 down to 0. */
  readonly patience: number;
  readonly carrying: readonly ShelfId[];
  /** Why they are leaving, with a word or two to say it. */
  readonly bubble:
    | { readonly kind: 'served' | 'browsing' | 'dear' | 'noStock' | 'impatient'; readonly text: string }
    | undefined;
  /** Only at the front of the queue. */
  readonly serve: Tappable | undefined;
  /** The owner has been asked to serve them. */
  readonly called: boolean;
}

/** "Meja pilihan". */
export interface TableView extends Tappable {
  /** Up to nine. */
  readonly titles: readonly TitleId[];
  /** Those of them that have a reader. */
  readonly signed: readonly TitleId[];
  /** The one that a customer has just bought. It shows once for each minute. */
  readonly sold?:
    | { readonly title: TitleId; readonly isSigned: boolean; readonly text: string; readonly minute: number }
    | undefined;
}

/** A customer who wants advice. */
export interface AskerView extends Tappable {
  readonly id: number;
  /** Any 32-bit number; it decides how the figure looks. */
  readonly look: number;
  /** They have had their answer, and stay only while it is being read. */
  readonly answered: boolean;
}

export interface SaleView {
  /** No two of a day share it. */
  readonly id: number;
  readonly till: number;
  readonly text: string;
}

/** A new level, or new titles. */
export interface CelebrationView {
  readonly text: string;
  /** Up to three. With none, it is a star. */
  readonly titles: readonly TitleId[];
  onShown(): void;
}

/** A customer who sits reading in an extension. */
export interface LingererView {
  readonly place: ExtensionId;
  /** Any 32-bit number; it decides how the figure looks. */
  readonly look: number;
}

/** All that the shop's picture knows. It draws this and decides nothing. */
export interface ShopView {
  readonly label: string;
  readonly frontage: Frontage;
  /** From 8 to 22, with its fraction. */
  readonly hour: number;
  readonly event: EventId;
  /** The shop is dressed for it. */
  readonly week?: WeekId | undefined;
  /** Those that have been built. The children's corner brings the reading corner with it. */
  readonly extensions?: readonly ExtensionId[] | undefined;
  /** Ana's chapters that have been told. Each has left something in the shop. */
  readonly chapters?: readonly ChapterId[] | undefined;
  /** Each extension seats two, in this order. */
  readonly lingering?: readonly LingererView[] | undefined;
  /** Real time for one game minute, which sets how fast figures glide; 0 while paused. */
  readonly minuteMs: number;
  readonly door: 'open' | 'held' | 'closed';
  /** `face` is the word on the sign, and `prompt` what tapping it does. */
  readonly sign: Tappable & { readonly face: string; readonly prompt: string };
  /** The three of books, and the sections that have been built. */
  readonly shelves: readonly ShelfView[];
  readonly customers: readonly CustomerView[];
  /** With either of these two, the picture grows at its foot to take in the reading corner. */
  readonly table?: TableView | undefined;
  /** The corner holds five. Any more stay out of sight until a place is free. */
  readonly askers?: readonly AskerView[] | undefined;
  /** The shelf that the owner is filling, or 'advise' at the table; otherwise they are at the till. */
  readonly ownerAt: ShelfId | 'advise' | undefined;
  /** The looks of those at tills 1 to 3. */
  readonly helpers: readonly number[];
  /** The campaign running today: 0 for none, up to 3. */
  readonly marketing: number;
  /** What stands in each of the seven places for furniture. */
  readonly furniture: readonly (PieceId | undefined)[];
  /** The looks of whoever is reading in the chair, if the shop has one. */
  readonly inChair?: number | undefined;
  /** For the cat, if the shop has one. It purrs each time that `strokes` grows. */
  readonly cat?: (Tappable & { readonly strokes: number }) | undefined;
  /** The latest. */
  readonly sale?: SaleView | undefined;
  readonly celebration?: CelebrationView | undefined;
  /** While the player is placing a piece: a button for each place, and nothing else can be tapped. */
  readonly places: readonly Tappable[] | undefined;
  /** Gone bust: the lamps are out and nobody is there. */
  readonly deserted: boolean;
  /** How many of the owner's own wares are in the display case, once there is one. */
  readonly displayCase: number | undefined;
  /** Drawn beside what it speaks of. */
  readonly hint:
    | { readonly about: 'stock' | 'shelf' | 'queue' | 'sign' | 'asker'; readonly content: ComponentChildren }
    | undefined;
}
