// Ordering for every shelf in one tap.

import { nearestWhole } from '../../range.ts';
import { sum } from '../../table.ts';
import { SETTINGS } from '../content/settings.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import { followHint, type Writable } from '../core/draft.ts';
import type { Rules } from '../core/rule.ts';
import { type Shelf, shelfOf } from '../core/shelf.ts';
import { usualDemand } from './forecast.ts';
import { costOfOrder, placeOrder } from './orders.ts';
import { type Suggestion, suggestOrders } from './suggestion.ts';

export type RestockAction =
  | { readonly type: 'orderSuggested' }
  /** The answer to the offer of standing orders, which is then not made again. */
  | { readonly type: 'answerStandingOffer'; readonly accepted: boolean };

export function costOfSuggested(suggestions: readonly Suggestion[]): number {
  return sum(suggestions, ({ shelf, quantity, needed }) => (needed ? costOfOrder(shelf, quantity) : 0));
}

export function suggestStandingOrder(career: Career, shelf: Shelf): number {
  return nearestWhole(usualDemand(career, shelf) * SETTINGS.suggestion.cover, SETTINGS.standingOrder);
}

export function isStandingOfferOpen({ day, shelves, hintsFollowed }: Career): boolean {
  const isNew = !hintsFollowed.includes('standing') && shelves.every(({ standingOrder }) => !standingOrder);
  return isNew && day >= SETTINGS.standingOrder.offeredFromDay;
}

export function placeSuggestedOrders(career: Draft): void {
  for (const { shelf, quantity, needed } of suggestOrders(career)) {
    if (needed) placeOrder(career, shelfOf(career, shelf) as Writable<Shelf>, quantity);
  }
}

export const restockRules: Rules<RestockAction> = {
  orderSuggested: {
    whyNot: (career) => (costOfSuggested(suggestOrders(career)) ? undefined : 'nothingToOrder'),
    apply(career) {
      placeSuggestedOrders(career);
      followHint(career, 'order');
    },
  },
  answerStandingOffer: {
    whyNot: () => undefined,
    apply(career, { accepted }) {
      if (accepted) for (const shelf of career.shelves) shelf.standingOrder = suggestStandingOrder(career, shelf);
      followHint(career, 'standing');
    },
  },
};
