import type { VNode } from 'preact';
import type { Finish, Tint } from '../../sim/career/content/brews.ts';
import type { Appliance, Base, Flavour, Way } from '../../sim/career/content/dishes.ts';
import type { Ore, SUPPLIES, Tool, Ware } from '../../sim/career/content/materials.ts';
import type { Pastry, Special } from '../../sim/career/content/pastries.ts';
import type { Bed, Decor } from '../../sim/career/content/rooms.ts';
import { icon } from '../kit/icon.tsx';
import { type Art, at } from '../kit/shapes.tsx';
import { APPLIANCE_ART } from './appliances.tsx';
import { BED_ART } from './beds.tsx';
import { brewArt } from './brews.tsx';
import { DECOR_ART } from './decor.tsx';
import { dishArt } from './dishes.tsx';
import { GOODS_ART } from './goods.tsx';
import { PASTRY_ART } from './pastries.tsx';

export type Thing = Ore | Ware | (typeof SUPPLIES)[number] | Tool | Pastry | Special | Bed | Decor | Appliance;

const THINGS: Readonly<Record<Thing, () => Art>> = {
  ...GOODS_ART,
  ...PASTRY_ART,
  ...DECOR_ART,
  ...APPLIANCE_ART,
  bag: () => at(0, -11, BED_ART.bag(), 0.44),
  wooden: () => at(0, 0, BED_ART.wooden(), 0.48),
  king: () => at(0, 0, BED_ART.king(), 0.34),
};

/** These drawings stand on their origin, a little above the picture's foot. */
export const standing = (art: Art): VNode => icon(at(0, 21, art));

export function ThingPicture({ thing }: { readonly thing: Thing }): VNode {
  return standing(THINGS[thing]());
}

export function DishPicture({
  base,
  way,
  flavour,
}: {
  readonly base: Base;
  readonly way: Way;
  readonly flavour: Flavour;
}): VNode {
  return standing(dishArt(base, way, flavour));
}

export function BrewPicture({
  finish,
  ore,
  tint,
}: {
  readonly finish: Finish;
  readonly ore: Ore;
  readonly tint: Tint;
}): VNode {
  return standing(brewArt(finish, ore, tint));
}
