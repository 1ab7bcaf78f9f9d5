import { markUp } from '../../price.ts';
import { sum } from '../../table.ts';
import { GOODS, type ShelfId } from '../content/goods.ts';
import { HOUR, SETTINGS } from '../content/settings.ts';
import { type Tiers, upgraded } from '../content/upgrades.ts';
import type { Writable } from './draft.ts';

export interface Delivery {
  readonly quantity: number;
  /** The minute that it arrives; null for tomorrow morning. */
  readonly due: number | null;
}

export interface Shelf {
  readonly id: ShelfId;
  readonly items: number;
  readonly boxed: number;
  readonly onTheWay: readonly Delivery[];
  readonly markup: number;
  /** The count that each morning's standing order tops the stock up to. */
  readonly standingOrder: number;
  /** Minutes of refilling toward the next item, weighted by the shelf's speed. */
  readonly refilled: number;
  readonly tiers: Tiers;
}

export function newShelf(id: ShelfId): Shelf {
  return {
    id,
    items: 0,
    boxed: 0,
    onTheWay: [],
    markup: SETTINGS.markup.start,
    standingOrder: 0,
    refilled: 0,
    tiers: {},
  };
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

/** On the shelf, in boxes and ordered. */
export function stockOf(shelf: Shelf): number {
  return shelf.items + shelf.boxed + sum(shelf.onTheWay, ({ quantity }) => quantity);
}

/** Moves as many as it can, up to `most`, from the boxes onto the shelf. */
export function unpack(shelf: Writable<Shelf>, most = Infinity): void {
  const moved = Math.min(most, shelf.boxed, capacityOf(shelf) - shelf.items);
  shelf.boxed -= moved;
  shelf.items += moved;
}

/** From the boxes first, to leave the shelf full. */
export function takeFromStock(shelf: Writable<Shelf>, count: number): void {
  const fromBoxes = Math.min(count, shelf.boxed);
  shelf.boxed -= fromBoxes;
  shelf.items -= count - fromBoxes;
}

export function putBack(shelf: Writable<Shelf>): void {
  shelf.boxed += 1;
  unpack(shelf, 1);
}

export function refillForAMinute(shelf: Writable<Shelf>): void {
  if (!shelf.boxed || shelf.items >= capacityOf(shelf)) return;
  shelf.refilled += refillPerHour(shelf);
  if (shelf.refilled < HOUR) return;
  unpack(shelf, Math.floor(shelf.refilled / HOUR));
  shelf.refilled %= HOUR;
}
