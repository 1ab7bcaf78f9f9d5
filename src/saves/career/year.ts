import { BOOK_IDS } from '../../sim/career/content/goods.ts';
import { TITLE_IDS } from '../../sim/career/content/titles.ts';
import { DEEDS } from '../../sim/career/content/year-goals.ts';
import type { Annals, Year } from '../../sim/career/core/year.ts';
import type { Schema } from '../schema.ts';
import { count, list, record, whole } from '../schema.ts';
import { note } from './books.ts';
import { day } from './bounds.ts';
import { orNull, remembered, sparse, table } from './schema.ts';

const annals = remembered(
  record<Annals>({
    since: day,
    deeds: table(DEEDS, count),
    sold: table(BOOK_IDS, count),
    recommended: remembered(sparse(TITLE_IDS, count)),
    bestAdvice: orNull(note),
  }),
);

export const year: Schema<Year> = record<Year>({
  annals,
  lastYear: orNull(record({ year: whole({ min: 1 }), annals, notes: list(note), progress: list(count) })),
  laurels: count,
});
