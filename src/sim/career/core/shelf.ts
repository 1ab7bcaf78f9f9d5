import { markUp } from '../../price.ts';
import { GOODS, type ShelfId } from '../content/goods.ts';
import { SETTINGS } from '../content/settings.ts';
import { type Tiers, upgraded } from '../content/upgrades.ts';
import type { Stock } from './stock.ts';

export interface Shelf extends Stock {
  readonly id: ShelfId;
  readonly markup: number;
  /** A count fixed by hand, which each morning's order tops the stock up to. At 0, the suggestion is followed. */
  readonly standingOrder: number;
  readonly tiers: Tiers;
}

export function shelfOf<S extends Shelf>({ shelves }: { readonly shelves: readonly S[] }, id: ShelfId): S | undefined {
  return shelves.find((shelf) => shelf.id === id);
}

export function capacityOf(shelf: Shelf): number {
  return upgraded('capacity', SETTINGS.shelf.capacity, shelf.tiers);
}

export function refillPerHour(shelf: Shelf): number {
  return upgraded('refill', SETTINGS.shelf.refillPerHour, shelf.tiers);
}

export function priceOf(shelf: Shelf): number {
  return markUp(GOODS[shelf.id].cost, shelf.markup) + upgraded('premium', 0, shelf.tiers);
}

/** The markup that gives this price. */
export function markupAt(shelf: Shelf, price: number): number {
  return (100 * (price - upgraded('premium', 0, shelf.tiers))) / GOODS[shelf.id].cost - 100;
}
