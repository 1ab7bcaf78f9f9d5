import type { Success } from '../../outcome.ts';
import { accept } from '../../outcome.ts';
import type { Career, Hint } from './career.ts';
import type { Happening } from './happening.ts';
import type { Account, Ledger } from './ledger.ts';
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
  ledger: Writable<Ledger>;
  shelves: Writable<Shelf>[];
  today: DraftDay;
  happened: Happening[];
}

/** Every tick copies each customer, and a spread of a spread is slow in V8, so this names their fields. */
function draftCustomer(customer: Customer): Writable<Customer> {
  const { id, resident, phase, until, patience, shelf, basket, metEmptyShelf, queued, till, verdict } = customer;
  return { id, resident, phase, until, patience, shelf, basket, metEmptyShelf, queued, till, verdict };
}

export function draftDay(today: Today): DraftDay {
  return { ...today, customers: today.customers.map(draftCustomer) };
}

export function draftOf(career: Career): Draft {
  return {
    ...career,
    ledger: { ...career.ledger },
    shelves: career.shelves.map(draftShelf),
    today: draftDay(career.today),
    happened: [],
  };
}

export function finish({ happened, ...career }: Draft): Success<Career, Happening> {
  return accept(career, happened);
}

/** The only way that money moves, which is why the books always close. */
export function earn(career: Draft, account: Account, amount: number): void {
  career.balance += amount;
  career.ledger[account] += amount;
  if (amount) career.happened.push({ kind: 'money', account, amount });
}

export function pay(career: Draft, account: Account, amount: number): void {
  earn(career, account, -amount);
}

type Subject = 'books' | 'growth' | 'home' | 'town' | 'mine' | 'villages' | 'paper' | 'goals' | 'year';

export function amend<Part extends Subject>(career: Draft, part: Part, change: Partial<Draft[Part]>): void {
  career[part] = { ...career[part], ...change };
}

export function followHint(career: Draft, hint: Hint): void {
  if (!career.hintsFollowed.includes(hint)) career.hintsFollowed = [...career.hintsFollowed, hint];
}
