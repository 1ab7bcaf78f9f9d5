import { TOOLS } from '../../sim/career/content/materials.ts';
import { BEDS, DECOR, OUTFITS, PLACES_PER_ROOM, ROOM_PRICES, ROOMS } from '../../sim/career/content/rooms.ts';
import { STYLES } from '../../sim/career/content/styles.ts';
import { THINGS } from '../../sim/career/content/things.ts';
import { HOME, type Home } from '../../sim/career/core/home.ts';
import { keysOf } from '../../sim/table.ts';
import { count, oneOf, record, type Schema, whole } from '../schema.ts';
import { places, someOf, sparse, table } from './schema.ts';

export const styles: Schema<Home['styles']> = someOf(keysOf(STYLES));

export const home: Schema<Home> = record<Home>({
  energy: whole(HOME.energy),
  mood: whole(HOME.mood),
  meals: count,
  bed: oneOf(keysOf(BEDS)),
  extensions: someOf(keysOf(ROOM_PRICES)),
  decor: places(keysOf(DECOR), ROOMS.length * PLACES_PER_ROOM),
  outfit: record({ top: oneOf(OUTFITS.top), cloth: oneOf(OUTFITS.cloth), colour: oneOf(OUTFITS.colour) }),
  dressedOn: count,
  styles,
  tools: someOf(keysOf(TOOLS)),
  store: sparse(THINGS, whole({ min: 1 })),
  kept: someOf(THINGS),
  counts: table(['crafted', 'cooked', 'brewed', 'sold'], count),
});
