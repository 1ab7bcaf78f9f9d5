import type { ExtensionId } from '../content/extensions.ts';
import { FURNITURE_PLACES, type PieceId } from '../content/furniture.ts';
import { SECTIONS } from '../content/sections.ts';
import type { Career } from './career.ts';

/** Counted at each closing, over the whole career. */
export interface Totals {
  readonly served: number;
  readonly revenue: number;
  readonly bestProfit: number;
  readonly busiestDay: number;
  /** Full days on which nobody met an empty shelf or ran out of patience. */
  readonly smoothDays: number;
}

export interface Growth {
  readonly level: number;
  readonly cashiers: number;
  /** The campaign that each morning starts with; 0 for none. */
  readonly campaign: number;
  /** By place in the scene. */
  readonly furniture: readonly (PieceId | null)[];
  readonly extensions: readonly ExtensionId[];
  /** Loyal readers as of the last two dawns, so that the paper can tell what their number has opened. */
  readonly readers: { readonly before: number; readonly now: number };
  readonly totals: Totals;
}

export const NO_GROWTH: Growth = {
  level: 1,
  cashiers: 0,
  campaign: 0,
  furniture: Array(FURNITURE_PLACES).fill(null),
  extensions: [],
  readers: { before: 0, now: 0 },
  totals: { served: 0, revenue: 0, bestProfit: 0, busiestDay: 0, smoothDays: 0 },
};

export function sectionsBuilt({ shelves }: Career): number {
  return shelves.filter(({ id }) => id in SECTIONS).length;
}
