import { GOODS } from '../../src/sim/career/content/goods.ts';
import { DAY_MINUTES, HOUR } from '../../src/sim/career/content/settings.ts';
import { capacityOf } from '../../src/sim/career/core/shelf.ts';
import { inBoxes, onShelf, stockOf } from '../../src/sim/career/core/stock.ts';
import { isQueuing } from '../../src/sim/career/core/today.ts';
import { demandFor } from '../../src/sim/career/shop/forecast.ts';
import { dueIfOrderedNow } from '../../src/sim/career/shop/orders.ts';
import type { Hand } from './hand.ts';

const HOURS_OF_STOCK = 3;
const SPARE_ITEMS = 4;

/** Orders enough for the next few hours, the emptiest shelf first. */
export function reorder(hand: Hand): void {
  const { minute } = hand.career.today;
  if (dueIfOrderedNow(hand.career.today) === null) return;
  const until = Math.min(DAY_MINUTES, minute + HOURS_OF_STOCK * HOUR);
  for (const shelf of [...hand.career.shelves].sort((a, b) => stockOf(a) - stockOf(b))) {
    const wanted = Math.ceil(demandFor(hand.career, shelf, minute, until)) + SPARE_ITEMS - stockOf(shelf);
    const quantity = Math.min(wanted, Math.floor(hand.career.balance / GOODS[shelf.id].cost));
    if (quantity > 0) hand.spend({ type: 'order', shelf: shelf.id, quantity });
  }
}

/** One look at the shop: fills the shelves that are nearly bare, and taps everyone in the queue. */
export function attend(hand: Hand): void {
  const { shelves, today } = hand.career;
  const quiet = !today.task && !today.customers.length;
  for (const shelf of shelves) {
    const low = onShelf(shelf) <= (quiet ? capacityOf(shelf) / 2 : 1);
    if (low && inBoxes(shelf)) hand.try({ type: 'fill', shelf: shelf.id });
  }
  if (today.customers.some(isQueuing)) while (hand.try({ type: 'serve' }));
}
