// "Pesan otomatis".

import { sum } from '../../table.ts';
import { GOODS } from '../content/goods.ts';
import { SETTINGS } from '../content/settings.ts';
import type { Career } from '../core/career.ts';
import type { Draft, Writable } from '../core/draft.ts';
import { followHint } from '../core/draft.ts';
import type { Rules } from '../core/rule.ts';
import type { Shelf } from '../core/shelf.ts';
import { shelfOf } from '../core/shelf.ts';
import { stockOf } from '../core/stock.ts';
import { billsTonight } from './bills.ts';
import { dueIfOrderedNow, placeOrder } from './orders.ts';
import type { Suggestion } from './suggestion.ts';
import { suggestOrders } from './suggestion.ts';

export type RestockAction = { readonly type: 'orderItself'; readonly isOn: boolean };

function budgetOf(career: Career): number {
  return Math.max(0, career.balance - billsTonight(career));
}

export function placeOrders(career: Draft, suggestions: readonly Suggestion[]): void {
  for (const { shelf, quantity } of suggestions)
    placeOrder(career, shelfOf(career, shelf) as Writable<Shelf>, quantity);
}

/** Where the money won't fill every order, each shelf gets the same share of what it lacks. */
function placeStandingOrders(career: Draft): void {
  const lacking = (shelf: Shelf): number => Math.max(0, shelf.standingOrder - stockOf(shelf));
  const total = sum(career.shelves, (shelf) => lacking(shelf) * GOODS[shelf.id].cost);
  const budget = Math.min(total, budgetOf(career));
  for (const shelf of career.shelves) {
    const quantity = total && Math.floor((lacking(shelf) * budget) / total);
    if (quantity) placeOrder(career, shelf, quantity);
  }
}

function followSuggestions(career: Draft): void {
  const unfixed = career.shelves.filter(({ standingOrder }) => !standingOrder);
  const isBare = ({ shelf }: Suggestion): boolean => !stockOf(shelfOf(career, shelf) as Shelf);
  placeOrders(
    career,
    suggestOrders(career, budgetOf(career), unfixed).filter((one) => one.urged || (one.needed && isBare(one))),
  );
}

/** At dawn, and every so often while the shop is open. It never spends tonight's bills. */
export function orderItself(career: Draft): void {
  if (!career.ordersItself || career.today.minute % SETTINGS.ordersEveryMinutes) return;
  if (!career.today.minute) placeStandingOrders(career);
  followSuggestions(career);
}

/** It has run out, more could still come today, and nothing will bring any unless the player does. */
export function needsOrdering(career: Career, shelf: Shelf): boolean {
  if (stockOf(shelf) || dueIfOrderedNow(career.today) === null || career.balance < GOODS[shelf.id].cost) return false;
  return !career.ordersItself || !!shelf.standingOrder || budgetOf(career) < GOODS[shelf.id].cost;
}

export const restockRules: Rules<RestockAction> = {
  orderItself: {
    whyNot: () => undefined,
    apply(career, { isOn }) {
      career.ordersItself = isOn;
      followHint(career, 'standing');
      if (isOn) followSuggestions(career);
    },
  },
};
