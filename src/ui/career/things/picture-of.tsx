import type { VNode } from 'preact';
import { BrewPicture, DishPicture, ThingPicture } from '../../../art/things/thing-picture.tsx';
import { about, type PlainThing, type Thing } from '../../../sim/career/content/things.ts';

export function PictureOf({ thing }: { thing: Thing }): VNode {
  const { dish, brew } = about(thing);
  if (dish) return <DishPicture {...dish} />;
  return brew ? <BrewPicture {...brew} /> : <ThingPicture thing={thing as PlainThing} />;
}
