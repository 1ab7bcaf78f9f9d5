import { FINISHES } from '../../sim/career/content/brews.ts';
import { BOOK_IDS } from '../../sim/career/content/goods.ts';
import { ORES } from '../../sim/career/content/materials.ts';
import { REQUEST_IDS } from '../../sim/career/content/requests/all.ts';
import { TRAITS } from '../../sim/career/content/traits.ts';
import { VILLAGER_IDS } from '../../sim/career/content/villagers.ts';
import type { NightNews } from '../../sim/career/core/overnight.ts';
import { NIGHT_SOURCES } from '../../sim/career/core/overnight.ts';
import { keysOf } from '../../sim/table.ts';
import type { Schema } from '../schema.ts';
import { count, either, oneOf, record } from '../schema.ts';
import { title } from './books.ts';
import { gains } from './gains.ts';
import { orNull } from './schema.ts';
import { resident } from './town.ts';
import { village } from './villages.ts';

export const news: Schema<NightNews> = either<NightNews>(
  record({ kind: oneOf(['movedIn', 'ordered']), resident }),
  record({ kind: oneOf(['wish']), request: oneOf(REQUEST_IDS) }),
  record({ kind: oneOf(['title']), title }),
  record({ kind: oneOf(['widerTable']) }),
  record({ kind: oneOf(['gained']), from: oneOf(NIGHT_SOURCES), gains }),
  record({ kind: oneOf(['bulkLapsed']), shelf: oneOf(BOOK_IDS), count }),
  record({ kind: oneOf(['ore']), ore: oneOf(ORES), count }),
  record({ kind: oneOf(['trip']), village, sold: count, takings: count, damagedBooks: count }),
  record({ kind: oneOf(['paper']), count }),
  record({ kind: oneOf(['edition']), title, finish: oneOf(keysOf(FINISHES)), price: count, readers: count }),
  record({ kind: oneOf(['parcel']), villager: oneOf(VILLAGER_IDS), title, fault: orNull(oneOf(TRAITS)), price: count }),
);
