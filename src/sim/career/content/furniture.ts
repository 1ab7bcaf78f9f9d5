import { keysOf } from '../../table.ts';
import type { Offer } from '../core/offer.ts';

/** Minutes of patience, stars of satisfaction, a share more visitors, a higher chance to buy. */
export type Effect = 'patience' | 'satisfaction' | 'visitors' | 'buyChance' | 'ornament';

interface Piece extends Offer {
  readonly effect: Effect;
  readonly by: number;
}

export const FURNITURE = {
  plant: { level: 2, price: 200, effect: 'satisfaction', by: 0.4 },
  chair: { level: 3, price: 400, effect: 'buyChance', by: 0.02 },
  chalkboard: { level: 3, price: 600, effect: 'visitors', by: 0.08 },
  cat: { level: 4, price: 900, effect: 'satisfaction', by: 0.8 },
  cart: { level: 8, price: 1200, effect: 'buyChance', by: 0.03 },
  gramophone: { level: 9, price: 3000, effect: 'buyChance', by: 0.04 },
  globe: { level: 10, price: 6000, effect: 'ornament', by: 0 },
} as const satisfies Record<string, Piece>;

export type PieceId = keyof typeof FURNITURE;
export const PIECE_IDS: readonly PieceId[] = keysOf(FURNITURE);
export const FURNITURE_PLACES = 7;

export function effectOf(furniture: readonly (PieceId | null)[], effect: Effect): number {
  let total = 0;
  for (const piece of furniture) if (piece && FURNITURE[piece].effect === effect) total += FURNITURE[piece].by;
  return total;
}
