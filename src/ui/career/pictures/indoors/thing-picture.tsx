import type { ComponentChildren, VNode } from 'preact';
import type { Finish, Tint } from '../../../../sim/career/home/brews.ts';
import type { Base, Flavour, Way } from '../../../../sim/career/home/dishes.ts';
import type { Ore, SUPPLIES, Tool, Ware } from '../../../../sim/career/home/materials.ts';
import type { Bed, Decor } from '../../../../sim/career/home/rooms.ts';
import type { Pastry, Special } from '../../../../sim/career/town/pastries.ts';
import { at } from '../../kit/shapes.tsx';
import { BED_ART } from './beds.tsx';
import { brewArt } from './brews.tsx';
import { DECOR_ART } from './decor.tsx';
import { dishArt } from './dishes.tsx';
import { GOODS_ART } from './goods.tsx';
import { PASTRY_ART } from './pastries.tsx';
import type { Art } from './props.tsx';

export type Thing = Ore | Ware | (typeof SUPPLIES)[number] | Tool | Pastry | Special | Bed | Decor;

const THINGS: Readonly<Record<Thing, Art>> = {
  ...GOODS_ART,
  ...PASTRY_ART,
  ...DECOR_ART,
  bag: () => at(0, -11, BED_ART.bag(), 0.44),
  wooden: () => at(0, 0, BED_ART.wooden(), 0.48),
  king: () => at(0, 0, BED_ART.king(), 0.34),
};

/** Decoration: name the thing beside it. */
function icon(art: ComponentChildren): VNode {
  return (
    <svg
      viewBox="-24 -45 48 48"
      width={48}
      height={48}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {art}
    </svg>
  );
}

export function ThingPicture({ thing }: { readonly thing: Thing }): VNode {
  return icon(THINGS[thing]());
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
  return icon(dishArt(base, way, flavour));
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
  return icon(brewArt(finish, ore, tint));
}
