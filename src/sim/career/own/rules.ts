import { SHOP_LOOKS, type ShopLook, type ShopPart } from '../content/own.ts';
import { amend } from '../core/draft.ts';
import type { Own } from '../core/own.ts';
import type { Rules } from '../core/rule.ts';
import { isEarned } from './looks.ts';
import { excessOf, tidied } from './names.ts';

export type OwnAction =
  | { readonly type: 'name'; readonly what: keyof Own['names']; readonly name: string }
  | { readonly type: 'chooseLook'; readonly part: ShopPart; readonly look: ShopLook };

export const ownRules: Rules<OwnAction> = {
  name: {
    whyNot(_, { name }) {
      const amount = excessOf(name);
      return amount > 0 ? { lacks: 'brevity', amount } : undefined;
    },
    apply: (career, { what, name }) => amend(career, 'own', { names: { ...career.own.names, [what]: tidied(name) } }),
  },
  chooseLook: {
    whyNot: (career, { part, look }) =>
      look in SHOP_LOOKS[part] && isEarned(career, look) ? undefined : 'noSuchThing',
    apply: (career, { part, look }) => amend(career, 'own', { looks: { ...career.own.looks, [part]: look } }),
  },
};
