import { FINDS } from '../content/finds.ts';
import { titleOf } from '../content/titles.ts';
import type { BoughtBox, BoxItem, BoxOffer } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft, pay } from '../core/draft.ts';
import { amendChest } from '../core/home.ts';
import { tellOvernight } from '../core/overnight.ts';
import { gainsIn, grant } from '../core/reward.ts';
import { lackOfMoney, type Rules } from '../core/rule.ts';
import { contentsOf, sizeOf, tonightsOffers } from './packing.ts';

export type BoxAction = { readonly type: 'buyBox'; readonly offer: number } | { readonly type: 'takeFromBox' };

export function leftInBox({ books: { box } }: Career): number {
  return box ? box.contents.length - box.opened : 0;
}

export function offerBoxes(career: Draft): void {
  amend(career, 'books', { offers: tonightsOffers(career) });
}

function takeOut(career: Draft): void {
  const box = career.books.box as BoughtBox;
  const item = box.contents[box.opened] as BoxItem;
  let taken = item;
  if (item.kind === 'find') {
    taken = { ...item, gains: grant(career, FINDS[item.find], 'event') };
    amendChest(career, { finds: [...new Set([...career.home.chest.finds, item.find])] });
  } else if (item.kind === 'damaged') {
    amend(career, 'books', { damaged: [...career.books.damaged, item.title] });
  } else {
    grant(career, { titles: [item.title], copies: [titleOf(item.title).shelf, 1] });
  }
  const contents = box.contents.map((other, place) => (place === box.opened ? taken : other));
  amend(career, 'books', { box: { ...box, contents, opened: box.opened + 1 } });
}

/** What was paid for is never lost by going to bed. */
export function clearAwayBoxes(career: Draft): void {
  const before = career.happened.length;
  while (leftInBox(career)) takeOut(career);
  for (const gains of gainsIn(career.happened.slice(before))) tellOvernight(career, 'box', gains);
  amend(career, 'books', { offers: [], box: null });
}

export const boxRules: Rules<BoxAction> = {
  buyBox: {
    whyNot(career, action) {
      const offer = career.books.offers[action.offer];
      if (!offer) return 'noSuchThing';
      return career.books.box ? 'oneBoxANight' : lackOfMoney(career, sizeOf(offer).price);
    },
    apply(career, action) {
      const offer = career.books.offers[action.offer] as BoxOffer;
      pay(career, 'purchases', sizeOf(offer).price);
      amend(career, 'books', { box: { offer: action.offer, contents: contentsOf(career, offer), opened: 0 } });
    },
  },
  takeFromBox: { whyNot: (career) => (leftInBox(career) ? undefined : 'noSuchThing'), apply: takeOut },
};
