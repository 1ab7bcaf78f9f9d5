import { EXTENSIONS, EXTENSIONS_OPEN, type ExtensionId } from '../content/extensions.ts';
import { titleHas } from '../content/titles.ts';
import type { Career } from '../core/career.ts';
import { amend, pay } from '../core/draft.ts';
import { unlessOpened } from '../core/offer.ts';
import { lackOfMoney, type Rules } from '../core/rule.ts';

export type ExtensionAction = { readonly type: 'extendShop'; readonly extension: ExtensionId };

/** How many of the titles that an extension needs are known. */
export function titlesFor({ books }: Career, extension: ExtensionId): number {
  return books.known.filter((title) => titleHas(title, EXTENSIONS[extension].titles.trait)).length;
}

export const extensionRules: Rules<ExtensionAction> = {
  extendShop: {
    whyNot(career, { extension }) {
      const { price, titles } = EXTENSIONS[extension];
      const amount = titles.count - titlesFor(career, extension);
      if (career.growth.extensions.includes(extension)) return 'alreadyOwned';
      return (
        unlessOpened(career, EXTENSIONS_OPEN) ?? (amount > 0 ? { lacks: 'titles', amount } : lackOfMoney(career, price))
      );
    },
    apply(career, { extension }) {
      pay(career, 'upgrades', EXTENSIONS[extension].price);
      amend(career, 'growth', { extensions: [...career.growth.extensions, extension] });
    },
  },
};
