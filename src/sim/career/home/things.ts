import { keysOf, sum } from '../table.ts';
import { PASTRIES, type Pastry, SPECIALS, type Special } from '../town/pastries.ts';
import { BREWS, type Brew, type BrewId, type Finish } from './brews.ts';
import { DISHES, type Dish, type DishId } from './dishes.ts';
import { ORES, type Ore, SUPPLIES, WARES, type Ware } from './materials.ts';

export type PlainThing = Ore | Ware | (typeof SUPPLIES)[number] | Pastry | Special;
export type Thing = PlainThing | DishId | BrewId;

/** What a recipe or a person asks for: one particular thing, or any of a kind. */
export type Need = PlainThing | 'dish' | Finish;
export type Needs = { readonly [N in Need]?: number };

/** Counts of what the owner has. A thing that has run out is left out. */
export type Store = { readonly [T in Thing]?: number };

export interface About {
  readonly meets: Need;
  /** Of what the owner makes, and so can sell. */
  readonly price?: number;
  /** Of food. */
  readonly energy?: number;
  readonly dish?: Dish;
  readonly brew?: Brew;
}

const ABOUT = new Map<Thing, About>([
  ...[...ORES, ...SUPPLIES, ...keysOf(SPECIALS)].map((id) => [id, { meets: id }] as const),
  ...keysOf(WARES).map((id) => [id, { meets: id, price: WARES[id] }] as const),
  ...keysOf(PASTRIES).map((id) => [id, { meets: id, energy: PASTRIES[id].energy }] as const),
  ...DISHES.map((dish) => [dish.id, { meets: 'dish', price: dish.price, energy: dish.energy, dish }] as const),
  ...BREWS.map((brew) => [brew.id, { meets: brew.finish, price: brew.price, brew }] as const),
]);

export const THINGS: readonly Thing[] = [...ABOUT.keys()];

export function about(thing: Thing): About {
  return ABOUT.get(thing) as About;
}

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

/** Where any of a kind will do, the cheapest goes first. */
export function taking(store: Store, needs: Needs): Store {
  let left = store;
  for (const [need, count] of listed(needs)) {
    const fitting = thingsIn(store).filter((thing) => about(thing).meets === need);
    let wanted = count;
    for (const thing of fitting.sort((a, b) => (about(a).price ?? 0) - (about(b).price ?? 0) || (a < b ? -1 : 1))) {
      const taken = Math.min(wanted, left[thing] ?? 0);
      left = adding(left, thing, -taken);
      wanted -= taken;
    }
  }
  return left;
}
