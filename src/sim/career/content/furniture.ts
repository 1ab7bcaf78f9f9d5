import { keepLast } from '../../keep-last.ts';
import { keysOf, sum, tableOf } from '../../table.ts';
import type { Offer } from '../core/offer.ts';

const EFFECTS = ['patience', 'satisfaction', 'visitors', 'buyChance', 'ornament'] as const;

/** Minutes of patience, stars of satisfaction, a share more visitors, a higher chance to buy. */
export type Effect = (typeof EFFECTS)[number];

interface Piece extends Offer {
  readonly effects: { readonly [Kind in Effect]?: number };
}

export const FURNITURE = {
  plant: { level: 2, price: 200, effects: { satisfaction: 0.4 } },
  // Cashiers keep the queue too short for patience alone to pay.
  chair: { level: 3, price: 400, effects: { patience: 60, buyChance: 0.02 } },
  chalkboard: { level: 3, price: 600, effects: { visitors: 0.08 } },
  cat: { level: 4, price: 900, effects: { satisfaction: 0.8 } },
  cart: { level: 8, day: 16, price: 1200, effects: { buyChance: 0.03 } },
  gramophone: { level: 9, day: 26, price: 1400, effects: { buyChance: 0.07 } },
  globe: { level: 10, day: 44, price: 6000, effects: { ornament: 0 } },
} as const satisfies Record<string, Piece>;

export type PieceId = keyof typeof FURNITURE;
export const PIECE_IDS: readonly PieceId[] = keysOf(FURNITURE);
export const FURNITURE_PLACES = 7;

export function effectsOf(piece: PieceId): Piece['effects'] {
  return FURNITURE[piece].effects;
}

const totalsOf = keepLast((furniture: readonly (PieceId | null)[]) =>
  tableOf(EFFECTS, (effect) => sum(furniture, (piece) => (piece && effectsOf(piece)[effect]) ?? 0)),
);

export function effectOf(furniture: readonly (PieceId | null)[], effect: Effect): number {
  return totalsOf(furniture)[effect];
}
