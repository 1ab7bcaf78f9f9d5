import { BREWS } from '../../sim/career/content/brews.ts';
import { APPLIANCES, DISHES } from '../../sim/career/content/dishes.ts';
import { FIND_IDS } from '../../sim/career/content/finds.ts';
import { KEEPSAKES } from '../../sim/career/content/keepsakes.ts';
import { TOOL_IDS } from '../../sim/career/content/materials.ts';
import { BEDS, DECOR, OUTFITS, ROOM_PRICES } from '../../sim/career/content/rooms.ts';
import { STYLES } from '../../sim/career/content/styles.ts';
import { THINGS } from '../../sim/career/content/things.ts';
import type { Home } from '../../sim/career/core/home.ts';
import { DAILY } from '../../sim/career/core/home.ts';
import { keysOf } from '../../sim/table.ts';
import { count, list, oneOf, record, type Schema, whole } from '../schema.ts';
import { note, title } from './books.ts';
import { points } from './bounds.ts';
import { orNull, places, someOf, sparse, table } from './schema.ts';

export const styles: Schema<Home['styles']> = someOf(keysOf(STYLES));

const store = sparse(THINGS, whole({ min: 1 }));
const dishes = DISHES.map(({ id }) => id);

export const home: Schema<Home> = record<Home>({
  energy: points,
  mood: points,
  meals: count,
  bed: oneOf(keysOf(BEDS)),
  rooms: someOf(keysOf(ROOM_PRICES)),
  decor: places(keysOf(DECOR)),
  outfit: record({ top: oneOf(OUTFITS.top), cloth: oneOf(OUTFITS.cloth), colour: oneOf(OUTFITS.colour) }),
  dressedOn: count,
  styles,
  tools: someOf(TOOL_IDS),
  store,
  kept: someOf(THINGS),
  counts: table(['crafted', 'cooked', 'brewed', 'sold'], count),
  sales: list(record({ thing: oneOf(THINGS), minute: count })),
  doneToday: someOf(DAILY),
  appliances: someOf(keysOf(APPLIANCES)),
  recipes: someOf(dishes),
  treat: orNull(record({ dish: oneOf(dishes), day: count })),
  editions: list(record({ title, brew: oneOf(BREWS.map(({ id }) => id)), price: count, dueOn: count })),
  chest: record({ finds: someOf(FIND_IDS), notes: list(note), things: store }),
  keepsakes: someOf(KEEPSAKES),
});
