import { GOODS, type ShelfId } from '../content/goods.ts';
import { SETTINGS } from '../content/settings.ts';
import type { Career } from '../core/career.ts';
import type { Shelf } from '../core/shelf.ts';
import { stockOf } from '../core/stock.ts';
import { demandFor } from './forecast.ts';
import { dueIfOrderedNow } from './orders.ts';

const { order: ORDER, suggestion: SUGGESTION } = SETTINGS;

export interface Suggestion {
  readonly shelf: ShelfId;
  /** The smallest order, where none is needed. */
  readonly quantity: number;
  readonly needed: boolean;
  /** It is worth a tap now. */
  readonly urged: boolean;
}

/**
 * What to order for the rest of today, shelf by shelf. The money goes an item at a time to the
 * shelf that would run out first, so following one suggestion leaves the others as they were.
 */
export function suggestOrders(
  career: Career,
  budget: number = career.balance,
  shelves: readonly Shelf[] = career.shelves,
): Suggestion[] {
  const { minute } = career.today;
  const arrivesToday = dueIfOrderedNow(career.today) !== null;
  const plans = shelves.map((shelf) => ({
    shelf: shelf.id,
    stock: stockOf(shelf),
    wanted: arrivesToday ? demandFor(career, shelf, minute) * SUGGESTION.cover : 0,
    pressing: minute === 0 || stockOf(shelf) < demandFor(career, shelf, minute, minute + SUGGESTION.urged.minutes),
    quantity: 0,
  }));
  const share = ({ stock, quantity, wanted }: (typeof plans)[number]): number =>
    wanted && quantity < ORDER.max ? (stock + quantity) / wanted : 1;

  for (let money = budget; plans.length; ) {
    const barest = plans.reduce((one, other) => (share(other) < share(one) ? other : one));
    money -= GOODS[barest.shelf].cost;
    if (share(barest) >= 1 || money < 0) break;
    barest.quantity += 1;
  }
  return plans.map(({ shelf, quantity, pressing }) => ({
    shelf,
    quantity: Math.max(ORDER.min, quantity),
    needed: quantity > 0,
    urged: pressing && quantity >= SUGGESTION.urged.quantity,
  }));
}
