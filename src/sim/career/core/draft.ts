import type { Success } from '../../outcome.ts';
import { accept } from '../../outcome.ts';
import type { Career, Hint } from './career.ts';
import type { Happening } from './happening.ts';
import type { Account } from './ledger.ts';
import type { Shelf } from './shelf.ts';
import { draftShelf } from './stock.ts';
import type { Customer, Today } from './today.ts';

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

export interface DraftDay extends Writable<Today> {
  customers: Writable<Customer>[];
}

/**
 * A private copy of a career, which one action changes in place and then hands over as the next
 * state. Only what changes every minute is writable in depth; the rest is replaced whole.
 */
export interface Draft extends Writable<Career> {
  shelves: Writable<Shelf>[];
  today: DraftDay;
  happened: Happening[];
}

// Every action makes these copies. They name each field, because in V8 a spread of a spread is slow to make and to read.

function draftCustomer(customer: Customer): Writable<Customer> {
  const { id, resident, phase, until, patience, shelf, basket, metEmptyShelf, queued, till, verdict } = customer;
  return { id, resident, phase, until, patience, shelf, basket, metEmptyShelf, queued, till, verdict };
}

export function draftDay(today: Today): DraftDay {
  return {
    event: today.event,
    minute: today.minute,
    closed: today.closed,
    doorHeld: today.doorHeld,
    customers: today.customers.map(draftCustomer),
    task: today.task,
    taskEnds: today.taskEnds,
    waitingTasks: today.waitingTasks,
    lastDelivery: today.lastDelivery,
    tally: today.tally,
    tillRoll: today.tillRoll,
    cashiersOwed: today.cashiersOwed,
    campaign: today.campaign,
    regulars: today.regulars,
    asked: today.asked,
    askers: today.askers,
    talks: today.talks,
    fromTable: today.fromTable,
    advice: today.advice,
  };
}

function copyOf(career: Career): Career {
  return {
    seed: career.seed,
    day: career.day,
    balance: career.balance,
    rating: career.rating,
    ledger: career.ledger,
    shelves: career.shelves,
    today: career.today,
    report: career.report,
    past: career.past,
    hintsFollowed: career.hintsFollowed,
    staysAtTill: career.staysAtTill,
    ordersItself: career.ordersItself,
    books: career.books,
    growth: career.growth,
    home: career.home,
    town: career.town,
    mine: career.mine,
    villages: career.villages,
    paper: career.paper,
    goals: career.goals,
    scenes: career.scenes,
    year: career.year,
    own: career.own,
    overnight: career.overnight,
  };
}

export function draftOf(career: Career): Draft {
  const draft = copyOf(career) as Draft;
  draft.shelves = career.shelves.map(draftShelf);
  draft.today = draftDay(career.today);
  draft.happened = [];
  return draft;
}

export function finish(draft: Draft): Success<Career, Happening> {
  return accept(copyOf(draft), draft.happened);
}

/** The only way that money moves, which is why the books always close. */
export function earn(career: Draft, account: Account, amount: number): void {
  career.balance += amount;
  career.ledger = { ...career.ledger, [account]: career.ledger[account] + amount };
  if (amount) career.happened.push({ kind: 'money', account, amount });
}

export function pay(career: Draft, account: Account, amount: number): void {
  earn(career, account, -amount);
}

type Subject = 'books' | 'growth' | 'home' | 'town' | 'mine' | 'villages' | 'paper' | 'goals' | 'year' | 'own';

export function amend<Part extends Subject>(career: Draft, part: Part, change: Partial<Draft[Part]>): void {
  career[part] = { ...career[part], ...change };
}

export function followHint(career: Draft, hint: Hint): void {
  if (!career.hintsFollowed.includes(hint)) career.hintsFollowed = [...career.hintsFollowed, hint];
}
