import { BOOK_IDS } from '../../sim/career/content/goods.ts';
import { VILLAGER_IDS } from '../../sim/career/content/villagers.ts';
import type { VillageId } from '../../sim/career/content/villages.ts';
import { VILLAGE_IDS, WORKS } from '../../sim/career/content/villages.ts';
import type { Garden, Villages } from '../../sim/career/core/villages.ts';
import { keysOf } from '../../sim/table.ts';
import type { Schema } from '../schema.ts';
import { count, flag, list, oneOf, record } from '../schema.ts';
import { title, titles } from './books.ts';
import { few } from './bounds.ts';
import { orNull, someOf, sparse } from './schema.ts';

export const village: Schema<VillageId> = oneOf(VILLAGE_IDS);

const garden = record<Garden>({
  stage: few,
  titles,
  crate: orNull(record({ title, due: count })),
  wroteOn: count,
  missed: flag,
});

export const villages: Schema<Villages> = record<Villages>({
  trip: orNull(record({ village, book: oneOf(BOOK_IDS), count })),
  seen: someOf(VILLAGE_IDS),
  delivered: sparse(VILLAGER_IDS, list(title)),
  parcels: sparse(VILLAGER_IDS, title),
  crates: sparse(VILLAGE_IDS, title),
  works: someOf(keysOf(WORKS)),
  gardens: sparse(VILLAGE_IDS, garden),
});
