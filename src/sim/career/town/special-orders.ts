import { roll } from '../../luck.ts';
import { markUp } from '../../price.ts';
import { GOODS } from '../content/goods.ts';
import type { ResidentId } from '../content/residents.ts';
import { SPECIAL_ORDERS } from '../content/town-settings.ts';
import { lackOf } from '../core/cost.ts';
import type { Draft } from '../core/draft.ts';
import { luckOf } from '../core/luck.ts';
import { addNightNews } from '../core/overnight.ts';
import { grant } from '../core/reward.ts';
import type { Rules } from '../core/rule.ts';
import { sellFromStock } from '../core/sales.ts';
import type { Neighbour } from '../core/town.ts';
import { amendNeighbour, neighbourOf } from '../core/town.ts';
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
      return lackOf(career, { copies: [neighbour.orderedFrom, neighbour.ordered] });
    },
    apply(career, { resident }) {
      const neighbour = neighbourOf(career, resident) as Neighbour;
      sellFromStock(career, {
        shelf: neighbour.orderedFrom,
        copies: neighbour.ordered,
        price: priceOfOrder(neighbour),
      });
      grant(career, { hearts: SPECIAL_ORDERS.hearts, from: [resident] });
      amendNeighbour(career, resident, () => ({ ordered: 0 }));
    },
  },
};
