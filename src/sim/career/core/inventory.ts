import { sum } from '../../table.ts';
import type { Need, Needs, Thing } from '../content/things.ts';
import { about } from '../content/things.ts';

/** Counts of what the owner has. A thing that has run out is left out. */
export type Store = { readonly [T in Thing]?: number };

/** Sorted, because the order of a save's keys may not survive an export, and luck picks by place. */
export function thingsIn(store: Store): Thing[] {
  return (Object.keys(store) as Thing[]).sort();
}

export function countOf(store: Store, need: Need): number {
  return sum(thingsIn(store), (thing) => (about(thing).meets === need ? (store[thing] ?? 0) : 0));
}

export function listed(needs: Needs): [need: Need, count: number][] {
  return Object.entries(needs) as [Need, number][];
}

export function adding(store: Store, thing: Thing, count: number): Store {
  const { [thing]: held = 0, ...rest } = store;
  return held + count > 0 ? { ...rest, [thing]: held + count } : rest;
}

/** The change to the store that meets these needs. Where any of a kind will do, the cheapest goes first, and what is `kept` goes last. */
export function taken(store: Store, needs: Needs, kept: readonly Thing[]): Store {
  const rank = (thing: Thing): number => (about(thing).price ?? 0) + (kept.includes(thing) ? 1e6 : 0);
  const change: { [T in Thing]?: number } = {};
  for (const [need, needed] of listed(needs)) {
    const fitting = thingsIn(store).filter((thing) => about(thing).meets === need);
    let wanted = needed;
    for (const thing of fitting.sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1))) {
      const count = Math.min(wanted, store[thing] ?? 0);
      change[thing] = -count;
      wanted -= count;
    }
  }
  return change;
}
