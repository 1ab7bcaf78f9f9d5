import { keysOf } from '../../table.ts';
import { BREWS, type Brew, type BrewId, type Finish } from './brews.ts';
import { DISHES, type Dish, type DishId } from './dishes.ts';
import { ORES, type Ore, SUPPLIES, WARES, type Ware } from './materials.ts';
import { PASTRIES, type Pastry, SPECIALS, type Special } from './pastries.ts';

export type PlainThing = Ore | Ware | (typeof SUPPLIES)[number] | Pastry | Special;
export type Thing = PlainThing | DishId | BrewId;

/** What a recipe or a person asks for: one particular thing, or any of a kind. */
export type Need = PlainThing | 'dish' | Finish;
export type Needs = { readonly [N in Need]?: number };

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
