import type { Needs } from '../content/things.ts';
import type { Career } from './career.ts';
import { amend, type Draft, pay } from './draft.ts';
import { addEnergy } from './home.ts';
import { countOf, listed, taking } from './inventory.ts';
import { type Lack, lackOfMoney } from './rule.ts';

/** What something done at home or in town takes. */
export interface Cost {
  readonly price?: number;
  readonly energy?: number;
  readonly needs?: Needs;
}

export function lackOf(career: Career, { price = 0, energy = 0, needs = {} }: Cost): Lack | undefined {
  for (const [need, count] of listed(needs)) {
    const amount = count - countOf(career.home.store, need);
    if (amount > 0) return { lacks: 'things', need, amount };
  }
  if (energy > career.home.energy) return { lacks: 'energy', amount: energy - career.home.energy };
  return price ? lackOfMoney(career, price) : undefined;
}

export function spend(career: Draft, account: 'home' | 'town', { price = 0, energy = 0, needs = {} }: Cost): void {
  pay(career, account, price);
  addEnergy(career, -energy);
  amend(career, 'home', { store: taking(career.home.store, needs, career.home.kept) });
}
