// The one module that reads or changes a shelf's stock.

import { sum } from '../../table.ts';
import type { ShelfId } from '../content/goods.ts';
import { HOUR, SETTINGS } from '../content/settings.ts';
import type { Writable } from './draft.ts';
import type { Lack } from './rule.ts';
import { capacityOf, refillPerHour, type Shelf } from './shelf.ts';

export interface Delivery {
  readonly quantity: number;
  /** The minute that it arrives; null for tomorrow morning. */
  readonly due: number | null;
}

export interface Stock {
  readonly items: number;
  readonly boxed: number;
  readonly onTheWay: readonly Delivery[];
  /** Minutes of refilling toward the next item, weighted by the shelf's speed. */
  readonly refilled: number;
}

export function newShelf(id: ShelfId, items = 0): Shelf {
  return { id, items, boxed: 0, onTheWay: [], markup: SETTINGS.markup.start, standingOrder: 0, refilled: 0, tiers: {} };
}

/** Every tick copies each shelf, and a spread of a spread is slow in V8, so this names its fields. */
export function draftShelf({
  id,
  items,
  boxed,
  onTheWay,
  markup,
  standingOrder,
  refilled,
  tiers,
}: Shelf): Writable<Shelf> {
  return { id, items, boxed, onTheWay, markup, standingOrder, refilled, tiers };
}

export function onShelf({ items }: Stock): number {
  return items;
}

export function inBoxes({ boxed }: Stock): number {
  return boxed;
}

/** On the shelf or in boxes. */
export function inShop({ items, boxed }: Stock): number {
  return items + boxed;
}

export function lackOfStock(stock: Stock, count: number): Lack | undefined {
  return count > inShop(stock) ? { lacks: 'stock', amount: count - inShop(stock) } : undefined;
}

/** In the order that they were placed. */
export function deliveriesOf({ onTheWay }: Stock): readonly Delivery[] {
  return onTheWay;
}

export function onOrder({ onTheWay }: Stock): number {
  return sum(onTheWay, ({ quantity }) => quantity);
}

/** In the shop or on order. */
export function stockOf(stock: Stock): number {
  return inShop(stock) + onOrder(stock);
}

export function addToBoxes(stock: Writable<Stock>, count: number): void {
  stock.boxed += count;
}

export function awaitDelivery(stock: Writable<Stock>, delivery: Delivery): void {
  stock.onTheWay = [...stock.onTheWay, delivery];
}

/** Turns what is due in this minute into boxes, or with no minute all that is on order. Gives how many came. */
export function receive(stock: Writable<Stock>, minute?: number): number {
  if (minute !== undefined && !stock.onTheWay.some(({ due }) => due === minute)) return 0;
  const before = onOrder(stock);
  stock.onTheWay = stock.onTheWay.filter(({ due }) => minute !== undefined && due !== minute);
  const count = before - onOrder(stock);
  addToBoxes(stock, count);
  return count;
}

/** Moves as many as it can, up to `most`, from the boxes onto the shelf. */
export function unpack(shelf: Writable<Shelf>, most = Infinity): void {
  const moved = Math.min(most, shelf.boxed, capacityOf(shelf) - shelf.items);
  shelf.boxed -= moved;
  shelf.items += moved;
}

export function takeFromShelf(stock: Writable<Stock>): void {
  stock.items -= 1;
}

/** From the boxes first, to leave the shelf full. */
export function takeFromStock(stock: Writable<Stock>, count: number): void {
  const fromBoxes = Math.min(count, stock.boxed);
  stock.boxed -= fromBoxes;
  stock.items -= count - fromBoxes;
}

export function putBack(shelf: Writable<Shelf>): void {
  addToBoxes(shelf, 1);
  unpack(shelf, 1);
}

export function refillForAMinute(shelf: Writable<Shelf>): void {
  if (!shelf.boxed || shelf.items >= capacityOf(shelf)) return;
  shelf.refilled += refillPerHour(shelf);
  if (shelf.refilled < HOUR) return;
  unpack(shelf, Math.floor(shelf.refilled / HOUR));
  shelf.refilled %= HOUR;
}
