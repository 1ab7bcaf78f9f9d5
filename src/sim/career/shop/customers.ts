import { branch, roll } from '../../luck.ts';
import type { Career } from '../career.ts';
import { type Draft, earn, type Writable } from '../draft.ts';
import { effectOf } from '../growth/furniture.ts';
import { luckOf } from '../luck.ts';
import { SETTINGS } from '../settings.ts';
import { sum } from '../table.ts';
import { GOODS, type ShelfId } from './goods.ts';
import { addOnChance, buyChance } from './odds.ts';
import { satisfactionOf } from './satisfaction.ts';
import { priceOf, putBack, type Shelf, shelfOf } from './shelf.ts';
import type { Customer, Verdict } from './today.ts';

const { customer: CUSTOMER } = SETTINGS;

/** A customer's draws, each by name, so that none depends on what the player did. */
const DRAWS = ['shelf', 'browse', 'buy', 'tryAnother', 'otherShelf', 'addOn'] as const;

export function luckOfCustomer(career: Career, id: number): number {
  return branch(luckOf(career.seed, career.day, 'customers'), id);
}

function draw(career: Career, id: number, name: (typeof DRAWS)[number]): number {
  return roll(luckOfCustomer(career, id), DRAWS.indexOf(name));
}

function chooseShelf(shelves: readonly Shelf[], chance: number): ShelfId {
  let left = chance * sum(shelves, ({ id }) => GOODS[id].demand);
  for (const { id } of shelves) {
    left -= GOODS[id].demand;
    if (left < 0) return id;
  }
  return (shelves[0] as Shelf).id;
}

export function welcome(career: Draft): void {
  const { minute, customers } = career.today;
  customers.push({
    id: minute,
    phase: 'entering',
    until: minute + CUSTOMER.enterMinutes,
    patience: CUSTOMER.patience + effectOf(career.growth.furniture, 'patience'),
    shelf: chooseShelf(career.shelves, draw(career, minute, 'shelf')),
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
  customer.until = career.today.minute + min + Math.floor(draw(career, customer.id, 'browse') * (max - min + 1));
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
  customer.phase = 'leaving';
  customer.until = minute + CUSTOMER.leaveMinutes;
  customer.verdict = verdict;
  customer.basket = [];
  customer.till = null;
}

function take(customer: Writable<Customer>, shelf: Writable<Shelf>): void {
  shelf.items -= 1;
  customer.basket = [...customer.basket, { shelf: shelf.id, price: priceOf(shelf), markup: shelf.markup }];
}

function findEmptyShelf(career: Draft, customer: Writable<Customer>): void {
  const triesAnother = !customer.metEmptyShelf && draw(career, customer.id, 'tryAnother') < CUSTOMER.triesAnotherShelf;
  customer.metEmptyShelf = true;
  if (triesAnother) {
    const others = career.shelves.filter(({ id }) => id !== customer.shelf);
    customer.shelf = chooseShelf(others, draw(career, customer.id, 'otherShelf'));
    browse(career, customer);
  } else {
    leave(career, customer, 'noStock');
  }
}

function decide(career: Draft, customer: Writable<Customer>): void {
  const shelf = shelfOf(career, customer.shelf);
  if (!shelf?.items) {
    findEmptyShelf(career, customer);
  } else if (draw(career, customer.id, 'buy') < buyChance(career, shelf.markup)) {
    take(customer, shelf);
    for (const extra of career.shelves) {
      if (extra.items && draw(career, customer.id, 'addOn') < addOnChance(career, extra)) take(customer, extra);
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

export function callToTill(customer: Writable<Customer>, till: number, minute: number, minutes: number): void {
  customer.queued = minute - customer.until;
  customer.till = till;
  customer.until = minute + minutes;
}

/** One minute of one customer's visit. False once they are out of the door. */
export function stays(career: Draft, customer: Writable<Customer>): boolean {
  const { minute } = career.today;
  const due = minute >= customer.until;
  if (customer.phase === 'leaving') return !due;
  if (customer.till !== null) {
    // Nobody walks out while they are being served.
    if (due) {
      for (const { price } of customer.basket) earn(career, 'revenue', price);
      leave(career, customer, 'served');
    }
  } else if (minute >= customer.id + customer.patience) giveUp(career, customer);
  else if (due && customer.phase === 'entering') browse(career, customer);
  else if (due && customer.phase === 'shopping') decide(career, customer);
  return true;
}
