import { markUp } from '../../price.ts';
import type { BookId, ShelfId } from '../content/goods.ts';
import { GOODS } from '../content/goods.ts';
import type { HeadlineId, Part } from '../content/headlines.ts';
import type { Gains } from './reward.ts';

/** One part of a headline's story, in today's paper or a coming one. */
export interface Clipping {
  readonly headline: HeadlineId;
  readonly part: Part;
  readonly day: number;
  /** The day whose trade it moves: the next, for an answer given after closing. */
  readonly swaysOn: number;
  /** What it really brought, known once its day has come. */
  readonly gains: Gains;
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

/** What Koran Senja has to tell, today and in the days ahead. */
export interface Paper {
  readonly clippings: readonly Clipping[];
  readonly deal: Deal | null;
  readonly bulkOrder: BulkOrder | null;
  /** How freely each shelf's buyers paid yesterday, where that is known. */
  readonly bandsBefore: { readonly [Id in ShelfId]?: number };
}

export const BLANK_PAPER: Paper = { clippings: [], deal: null, bulkOrder: null, bandsBefore: {} };

/** Of one copy. */
export function dealPrice({ shelf, percentOff }: Deal): number {
  return markUp(GOODS[shelf].cost, -percentOff);
}

export function savedBy(deal: Deal): number {
  return deal.lotsBought * deal.lot * (GOODS[deal.shelf].cost - dealPrice(deal));
}
