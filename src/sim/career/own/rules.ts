import { amend } from '../core/draft.ts';
import type { Own } from '../core/own.ts';
import type { Rules } from '../core/rule.ts';

export type OwnAction = { readonly type: 'name'; readonly what: keyof Own['names']; readonly name: string };

export const ownRules: Rules<OwnAction> = {
  name: {
    whyNot: () => undefined,
    apply: (career, { what, name }) => amend(career, 'own', { names: { ...career.own.names, [what]: name || null } }),
  },
};
