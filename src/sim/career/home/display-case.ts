import { EXTRA_SALE_CHANCE } from '../content/home-settings.ts';
import { about, type Thing } from '../content/things.ts';
import type { Career } from '../core/career.ts';
import { isSpokenFor } from '../core/claims.ts';
import { amend, type Draft } from '../core/draft.ts';
import { thingsIn } from '../core/inventory.ts';
import type { Rules } from '../core/rule.ts';
import { sellHandmade } from '../core/sales.ts';
import { shelfOf } from '../core/shelf.ts';
import { drawFor } from '../shop/draws.ts';

export type KeepAction = { readonly type: 'keep'; readonly thing: Thing; readonly kept: boolean };

export type Counter = keyof typeof EXTRA_SALE_CHANCE;

/** Customers never buy what someone is waiting for. */
export function onSale(career: Career, counter: Counter): Thing[] {
  const { store, kept } = career.home;
  if (counter === 'dish' && !shelfOf(career, 'bread')) return [];
  return thingsIn(store)
    .filter((thing) => about(thing).price && !!about(thing).dish === (counter === 'dish'))
    .filter((thing) => !kept.includes(thing) && !isSpokenFor(career, thing));
}

/** Offered at the till, so that nothing of the owner's is ever in a basket that may be put back. */
export function offerWaresAtTill(career: Draft, customer: number): void {
  for (const counter of ['ware', 'dish'] as const) {
    // A draw that falls under the chance is still even below it, and so can choose the thing too.
    const share = drawFor(career, customer, counter) / EXTRA_SALE_CHANCE[counter];
    const things = share < 1 ? onSale(career, counter) : [];
    const thing = things[Math.floor(share * things.length)];
    if (thing) sellHandmade(career, thing);
  }
}

export const keepRules: Rules<KeepAction> = {
  keep: {
    whyNot: (_, { thing }) => (about(thing).price ? undefined : 'noSuchThing'),
    apply(career, { thing, kept }) {
      const others = career.home.kept.filter((other) => other !== thing);
      amend(career, 'home', { kept: kept ? [...others, thing] : others });
    },
  },
};
