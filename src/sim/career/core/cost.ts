import type { ShelfId } from '../content/goods.ts';
import type { Needs, Thing } from '../content/things.ts';
import type { Career } from './career.ts';
import type { Draft } from './draft.ts';
import { countOf, listed, taken } from './inventory.ts';
import type { Account } from './ledger.ts';
import { give } from './reward.ts';
import type { Lack } from './rule.ts';
import { lackOfMoney } from './rule.ts';
import type { Shelf } from './shelf.ts';
import { shelfOf } from './shelf.ts';
import { lackOfStock } from './stock.ts';

/** What something takes. */
export interface Cost {
  readonly price?: number;
  readonly energy?: number;
  /** From the store, where any of a kind will do. */
  readonly needs?: Needs;
  /** One particular thing from the store. */
  readonly thing?: Thing | undefined;
  /** From a shelf's stock. */
  readonly copies?: readonly [ShelfId, number] | undefined;
}

function lackOfThings({ home: { store } }: Career, { needs = {}, thing }: Cost): Lack | undefined {
  for (const [need, count] of listed(needs)) {
    const amount = count - countOf(store, need);
    if (amount > 0) return { lacks: 'things', need, amount };
  }
  return thing && !store[thing] ? 'noSuchThing' : undefined;
}

export function lackOf(career: Career, cost: Cost): Lack | undefined {
  const { price, energy = 0, copies } = cost;
  return (
    (copies && lackOfStock(shelfOf(career, copies[0]) as Shelf, copies[1])) ??
    lackOfThings(career, cost) ??
    (energy > career.home.energy ? { lacks: 'energy', amount: energy - career.home.energy } : undefined) ??
    (price ? lackOfMoney(career, price) : undefined)
  );
}

export function spend(
  career: Draft,
  account: Account,
  { price = 0, energy = 0, needs = {}, thing, copies }: Cost,
): void {
  const things = { ...taken(career.home.store, needs, career.home.kept), ...(thing && { [thing]: -1 }) };
  const loss = { money: -price, energy: -energy, things, copies: copies && ([copies[0], -copies[1]] as const) };
  career.happened.push({ kind: 'spent', gains: give(career, loss, account) });
}
