import { roll } from '../../luck.ts';
import { markUp } from '../../price.ts';
import { GOODS } from '../content/goods.ts';
import type { ResidentId } from '../content/residents.ts';
import { SPECIAL_ORDERS } from '../content/town-settings.ts';
import { type Draft, earn, type Writable } from '../core/draft.ts';
import { luckOf } from '../core/luck.ts';
import { addNightNews } from '../core/overnight.ts';
import type { Rules } from '../core/rule.ts';
import { type Shelf, shelfOf } from '../core/shelf.ts';
import { inShop, takeFromStock } from '../core/stock.ts';
import { addHearts, amendNeighbour, type Neighbour, neighbourOf } from '../core/town.ts';
import { favouriteShelf } from '../shop/regulars.ts';

export type RegularAction = { readonly type: 'fillOrder'; readonly resident: ResidentId };

export function priceOfOrder({ ordered, orderedFrom }: Neighbour): number {
  return ordered * markUp(GOODS[orderedFrom].cost, SPECIAL_ORDERS.markup);
}

export function takeSpecialOrders(career: Draft): void {
  const luck = luckOf(career.seed, career.day, 'requests');
  career.town.neighbours.forEach(({ id, hearts, ordered }, index) => {
    const open = career.town.neighbours.filter((neighbour) => neighbour.ordered).length;
    const share = roll(luck, index) / SPECIAL_ORDERS.chance;
    if (ordered || hearts < SPECIAL_ORDERS.fromHearts || share >= 1 || open >= SPECIAL_ORDERS.openAtOnce) return;
    amendNeighbour(career, id, () => ({
      ordered: 1 + Math.floor(share * SPECIAL_ORDERS.most),
      orderedFrom: favouriteShelf(career, id),
    }));
    addNightNews(career, { kind: 'ordered', resident: id });
  });
}

export const regularRules: Rules<RegularAction> = {
  fillOrder: {
    whyNot(career, { resident }) {
      const neighbour = neighbourOf(career, resident);
      if (!neighbour?.ordered) return 'noSuchThing';
      const amount = neighbour.ordered - inShop(shelfOf(career, neighbour.orderedFrom) as Shelf);
      return amount > 0 ? { lacks: 'stock', amount } : undefined;
    },
    apply(career, { resident }) {
      const neighbour = neighbourOf(career, resident) as Neighbour;
      takeFromStock(shelfOf(career, neighbour.orderedFrom) as Writable<Shelf>, neighbour.ordered);
      earn(career, 'revenue', priceOfOrder(neighbour));
      addHearts(career, resident, SPECIAL_ORDERS.hearts);
      amendNeighbour(career, resident, () => ({ ordered: 0 }));
    },
  },
};
