import { LOYAL } from '../content/book-settings.ts';
import { effectOf } from '../content/furniture.ts';
import type { ShelfId } from '../content/goods.ts';
import { SETTINGS } from '../content/settings.ts';
import type { Draft, Writable } from '../core/draft.ts';
import { patienceFromMood } from '../core/home.ts';
import { pickWeighted } from '../core/luck.ts';
import { sellAtTill } from '../core/sales.ts';
import { priceOf, type Shelf, shelfOf } from '../core/shelf.ts';
import { onShelf, putBack, takeFromShelf } from '../core/stock.ts';
import type { Customer, Verdict } from '../core/today.ts';
import { isQueuing } from '../core/today.ts';
import { feltMarkup, pullOf } from '../core/trade.ts';
import { drawFor } from './draws.ts';
import { addOnChance, buyChance, loyalShareAt } from './odds.ts';
import { favouriteShelf, regularAt } from './regulars.ts';
import { satisfactionOf } from './satisfaction.ts';

const { customer: CUSTOMER } = SETTINGS;

function chooseShelf(career: Draft, shelves: readonly Shelf[], chance: number): ShelfId {
  return pickWeighted(shelves, ({ id }) => pullOf(career, id), chance).id;
}

export function welcome(career: Draft): void {
  const { minute, customers } = career.today;
  const resident = regularAt(career, minute);
  if (resident) career.today.regulars = [...career.today.regulars, resident];
  career.happened.push({ kind: 'arrived', customer: minute });
  customers.push({
    id: minute,
    resident,
    phase: 'entering',
    until: minute + CUSTOMER.enterMinutes,
    patience: CUSTOMER.patience + effectOf(career.growth.furniture, 'patience') + patienceFromMood(career),
    shelf: resident
      ? favouriteShelf(career, resident)
      : chooseShelf(career, career.shelves, drawFor(career, minute, 'shelf')),
    basket: [],
    metEmptyShelf: false,
    queued: 0,
    till: null,
    verdict: null,
  });
}

function browse(career: Draft, customer: Writable<Customer>): void {
  const { min, max } = CUSTOMER.browseMinutes;
  customer.phase = 'shopping';
  customer.until = career.today.minute + min + Math.floor(drawFor(career, customer.id, 'browse') * (max - min + 1));
}

function leave(career: Draft, customer: Writable<Customer>, verdict: Verdict): void {
  const { tally, minute } = career.today;
  career.today.tally = {
    ...tally,
    [verdict]: tally[verdict] + 1,
    stockOuts: tally.stockOuts + Number(customer.metEmptyShelf),
    satisfaction:
      tally.satisfaction + satisfactionOf(customer, verdict, effectOf(career.growth.furniture, 'satisfaction')),
  };
  career.happened.push({ kind: 'left', customer: customer.id, verdict });
  customer.phase = 'leaving';
  customer.until = minute + CUSTOMER.leaveMinutes;
  customer.verdict = verdict;
  customer.basket = [];
  customer.till = null;
}

function take(career: Draft, customer: Writable<Customer>, shelf: Writable<Shelf>): void {
  takeFromShelf(shelf);
  const markup = Math.max(0, feltMarkup(career, shelf));
  customer.basket = [...customer.basket, { shelf: shelf.id, price: priceOf(shelf), markup }];
}

function findEmptyShelf(career: Draft, customer: Writable<Customer>): void {
  const triesAnother =
    !customer.metEmptyShelf && drawFor(career, customer.id, 'tryAnother') < CUSTOMER.triesAnotherShelf;
  customer.metEmptyShelf = true;
  if (triesAnother) {
    const others = career.shelves.filter(({ id }) => id !== customer.shelf);
    customer.shelf = chooseShelf(career, others, drawFor(career, customer.id, 'otherShelf'));
    browse(career, customer);
  } else {
    leave(career, customer, 'noStock');
  }
}

function decide(career: Draft, customer: Writable<Customer>): void {
  const shelf = shelfOf(career, customer.shelf);
  const isLoyal = drawFor(career, customer.id, 'loyal') < loyalShareAt(career, customer.shelf);
  if (!shelf || !onShelf(shelf)) {
    findEmptyShelf(career, customer);
  } else if (
    drawFor(career, customer.id, 'buy') <
    buyChance(career, feltMarkup(career, shelf) - (isLoyal ? LOYAL.markupOverlooked : 0))
  ) {
    take(career, customer, shelf);
    if (isLoyal && onShelf(shelf)) take(career, customer, shelf);
    for (const extra of career.shelves) {
      if (onShelf(extra) && drawFor(career, customer.id, 'addOn') < addOnChance(career, extra))
        take(career, customer, extra);
    }
    customer.phase = 'paying';
  } else {
    leave(career, customer, 'dear');
  }
}

function giveUp(career: Draft, customer: Writable<Customer>): void {
  for (const picked of customer.basket) {
    const shelf = shelfOf(career, picked.shelf);
    if (shelf) putBack(shelf);
  }
  leave(career, customer, 'impatient');
}

/** The head of `queueOf`, without the sorting. Customers are listed as they came, which settles a tie. */
export function firstInLine<C extends Customer>(customers: readonly C[]): C | undefined {
  let first: C | undefined;
  for (const customer of customers)
    if (isQueuing(customer) && customer.until < (first?.until ?? Infinity)) first = customer;
  return first;
}

export function callToTill(customer: Writable<Customer>, till: number, minute: number, minutes: number): void {
  customer.queued = minute - customer.until;
  customer.till = till;
  customer.until = minute + minutes;
}

/** Whether they will pay in this minute. */
export function isDueToPay({ phase, till, until }: Customer, minute: number): boolean {
  return phase !== 'leaving' && till !== null && minute >= until;
}

/** One minute of one customer's visit. False once they are out of the door. */
export function stays(career: Draft, customer: Writable<Customer>): boolean {
  const { minute } = career.today;
  const due = minute >= customer.until;
  if (customer.phase === 'leaving') return !due;
  if (customer.till !== null) {
    // Nobody walks out while they are being served.
    if (due) {
      for (const picked of customer.basket) sellAtTill(career, picked);
      leave(career, customer, 'served');
    }
  } else if (minute >= customer.id + customer.patience) giveUp(career, customer);
  else if (due && customer.phase === 'entering') browse(career, customer);
  else if (due && customer.phase === 'shopping') decide(career, customer);
  return true;
}

export function shutOut({ today }: Draft): void {
  today.tally = { ...today.tally, shutOut: today.tally.shutOut + 1 };
}
