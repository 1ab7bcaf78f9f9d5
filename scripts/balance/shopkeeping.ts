import type { CareerAction } from '../../src/sim/career/actions.ts';
import { GOODS } from '../../src/sim/career/content/goods.ts';
import { DAY_MINUTES, HOUR, SETTINGS } from '../../src/sim/career/content/settings.ts';
import { capacityOf } from '../../src/sim/career/core/shelf.ts';
import { inBoxes, onShelf, stockOf } from '../../src/sim/career/core/stock.ts';
import { isQueuing } from '../../src/sim/career/core/today.ts';
import { demandFor, usualDemand } from '../../src/sim/career/shop/forecast.ts';
import { dueIfOrderedNow } from '../../src/sim/career/shop/orders.ts';
import { needsOrdering } from '../../src/sim/career/shop/restock.ts';
import { suggestOrders } from '../../src/sim/career/shop/suggestion.ts';
import type { Hand } from './hand.ts';

const HOURS_OF_STOCK = 3;
const SPARE_ITEMS = 4;
const RUNNING_LOW = 2;

/** Orders enough for the next few hours, the emptiest shelf first. */
function reorder(hand: Hand): void {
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
function attend(hand: Hand): void {
  const { shelves, today } = hand.career;
  const quiet = !today.task && !today.customers.length;
  for (const shelf of shelves) {
    const low = onShelf(shelf) <= (quiet ? capacityOf(shelf) / 2 : 1);
    if (low && inBoxes(shelf)) hand.try({ type: 'fill', shelf: shelf.id });
  }
  if (today.customers.some(isQueuing)) while (hand.try({ type: 'serve' }));
}

/** One day's shopkeeping, a look at a time: reorders hourly, and taps whatever can be tapped. */
export function tirelessly(hand: Hand): () => void {
  let nextOrder = 0;
  return () => {
    if (hand.career.today.minute >= nextOrder) {
      reorder(hand);
      nextOrder += HOUR;
    }
    attend(hand);
  };
}

export function orderAsSuggested(hand: Hand): void {
  for (const { shelf, quantity, needed } of suggestOrders(hand.career))
    if (needed) hand.spend({ type: 'order', shelf, quantity });
}

/** The first day's hints. After it, the till is minded and the shop orders for itself. */
export function learnTheRopes(hand: Hand): void {
  if (hand.career.day >= SETTINGS.defaultsFromDay) return;
  orderAsSuggested(hand);
  hand.try({ type: 'stayAtTill', stays: true });
}

/** Has a shelf filled before it is bare, whenever the owner has nothing else to do. */
export function watchfully(hand: Hand): () => void {
  learnTheRopes(hand);
  return () => {
    const { shelves, today } = hand.career;
    if (shelves.some((shelf) => needsOrdering(hand.career, shelf))) orderAsSuggested(hand);
    if (!today.task)
      shelves.some((shelf) => onShelf(shelf) <= RUNNING_LOW && hand.try({ type: 'fill', shelf: shelf.id }));
  };
}

/** "Mulai", "Tahan pintu", the sign, "Ya, tutup" and "Mulai hari baru". */
const TAPS_TO_OPEN_AND_CLOSE = 5;

/** Leaves the owner at the till, lets the stock order itself, and fills a shelf that is nearly bare. */
export function sparingly(hand: Hand, taps: number): () => void {
  let left = taps - TAPS_TO_OPEN_AND_CLOSE;
  function tap(action: CareerAction): void {
    if (left > 0 && hand.spend(action)) left--;
  }
  return () => {
    if (!hand.career.staysAtTill) tap({ type: 'stayAtTill', stays: true });
    if (!hand.career.ordersItself) tap({ type: 'orderItself', isOn: true });
    for (const shelf of hand.career.shelves) if (onShelf(shelf) <= 1) tap({ type: 'fill', shelf: shelf.id });
  };
}

/** For those who do everything by hand, or nothing at all. */
export function declineTheDefaults(hand: Hand): void {
  if (hand.career.staysAtTill || hand.career.day === 1) hand.try({ type: 'stayAtTill', stays: false });
  if (hand.career.ordersItself || hand.career.day === 1) hand.try({ type: 'orderItself', isOn: false });
}

export function fixTheCounts(hand: Hand): void {
  for (const shelf of hand.career.shelves) {
    hand.try({
      type: 'setStandingOrder',
      shelf: shelf.id,
      count: usualDemand(hand.career, shelf) * SETTINGS.suggestion.cover,
    });
  }
}
