import { FINDS, type Find } from '../content/finds.ts';
import { addTitle, type BoughtBox, type BoxItem, type BoxOffer } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft, earn, pay } from '../core/draft.ts';
import { addMood, amendChest } from '../core/home.ts';
import { lackOfMoney, type Rules } from '../core/rule.ts';
import { addToBoxes } from '../core/stock.ts';
import { shelfFor } from './advice.ts';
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
  amend(career, 'books', { box: { ...box, opened: box.opened + 1 } });
  if (item.kind === 'find') {
    const find: Find = FINDS[item.find];
    if ('money' in find) earn(career, 'event', find.money);
    else addMood(career, find.mood);
    amendChest(career, { finds: [...new Set([...career.home.chest.finds, item.find])] });
  } else if (item.kind === 'damaged') {
    amend(career, 'books', { damaged: [...career.books.damaged, item.title] });
  } else {
    addTitle(career, item.title);
    addToBoxes(shelfFor(career, item.title), 1);
  }
}

/** What was paid for is never lost by going to bed. */
export function clearAwayBoxes(career: Draft): void {
  while (leftInBox(career)) takeOut(career);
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
