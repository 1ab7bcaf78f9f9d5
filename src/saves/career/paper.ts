import { BOOK_IDS, SHELF_IDS } from '../../sim/career/content/goods.ts';
import { HEADLINE_IDS, PARTS } from '../../sim/career/content/headlines.ts';
import type { Paper } from '../../sim/career/core/paper.ts';
import type { Schema } from '../schema.ts';
import { count, flag, list, oneOf, record, whole } from '../schema.ts';
import { day, few } from './bounds.ts';
import { gains } from './gains.ts';
import { orNull, sparse } from './schema.ts';

const shelf = oneOf(BOOK_IDS);

export const paper: Schema<Paper> = record<Paper>({
  clippings: list(
    record({
      headline: oneOf(HEADLINE_IDS),
      part: oneOf(PARTS),
      day: count,
      swaysOn: count,
      gains,
    }),
  ),
  deal: orNull(record({ shelf, percentOff: whole({ min: 0, max: 99 }), lot: whole({ min: 1 }), lotsBought: count })),
  bandsBefore: sparse(SHELF_IDS, few),
  bulkOrder: orNull(record({ shelf, count, due: day, isFilled: flag })),
});
