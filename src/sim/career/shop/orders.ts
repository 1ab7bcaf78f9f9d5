import { nearestWhole } from '../../range.ts';
import { GOODS, type ShelfId } from '../content/goods.ts';
import { DAY_MINUTES, SETTINGS } from '../content/settings.ts';
import type { Career } from '../core/career.ts';
import { type Draft, followHint, pay, type Writable } from '../core/draft.ts';
import { type Lack, lackOfMoney, type Rules } from '../core/rule.ts';
import { type Shelf, shelfOf } from '../core/shelf.ts';
import { awaitDelivery, type Delivery, receive } from '../core/stock.ts';
import type { Today } from '../core/today.ts';

export type OrderAction =
  | { readonly type: 'order'; readonly shelf: ShelfId; readonly quantity: number }
  | { readonly type: 'setStandingOrder'; readonly shelf: ShelfId; readonly count: number }
  | { readonly type: 'setMarkup'; readonly shelf: ShelfId; readonly markup: number };

/** When an order placed now would arrive. */
export function dueIfOrderedNow({ minute, closed }: Today): Delivery['due'] {
  const due = minute && minute + SETTINGS.order.minutes;
  return closed || due > DAY_MINUTES ? null : due;
}

export function costOfOrder(shelf: ShelfId, quantity: number): number {
  return GOODS[shelf].cost * nearestWhole(quantity, SETTINGS.order);
}

/** Takes in what is due in this minute, or in the morning all that is on order. */
export function takeDelivery(career: Draft, shelf: Writable<Shelf>, minute?: number): void {
  const count = receive(shelf, minute);
  if (!count) return;
  career.today.lastDelivery = career.today.minute;
  career.happened.push({ kind: 'delivered', shelf: shelf.id, count });
}

export function placeOrder(
  career: Draft,
  shelf: Writable<Shelf>,
  quantity: number,
  cost: number = GOODS[shelf.id].cost,
): void {
  const due = dueIfOrderedNow(career.today);
  pay(career, 'purchases', cost * quantity);
  awaitDelivery(shelf, { quantity, due });
  if (due === 0) takeDelivery(career, shelf, due);
}

function unlessBuilt(career: Career, { shelf }: OrderAction): Lack | undefined {
  return shelfOf(career, shelf) ? undefined : 'noSuchThing';
}

function built(career: Draft, { shelf }: OrderAction): Writable<Shelf> {
  return shelfOf(career, shelf) as Writable<Shelf>;
}

export const orderRules: Rules<OrderAction> = {
  order: {
    whyNot: (career, action) =>
      unlessBuilt(career, action) ?? lackOfMoney(career, costOfOrder(action.shelf, action.quantity)),
    apply(career, action) {
      placeOrder(career, built(career, action), nearestWhole(action.quantity, SETTINGS.order));
      followHint(career, 'order');
    },
  },
  setStandingOrder: {
    whyNot: unlessBuilt,
    apply(career, action) {
      built(career, action).standingOrder = nearestWhole(action.count, SETTINGS.standingOrder);
    },
  },
  setMarkup: {
    whyNot: unlessBuilt,
    apply(career, action) {
      built(career, action).markup = nearestWhole(action.markup, SETTINGS.markup);
    },
  },
};
