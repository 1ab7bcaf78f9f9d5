import { DISHES } from '../../sim/career/content/dishes.ts';
import { GUEST_IDS } from '../../sim/career/content/evenings.ts';
import { EXTENSION_IDS } from '../../sim/career/content/extensions.ts';
import { GARDEN_PRICES, GARDENS } from '../../sim/career/content/gardens.ts';
import { BOOK_IDS, SHELF_IDS } from '../../sim/career/content/goods.ts';
import { HEADLINE_IDS, PARTS } from '../../sim/career/content/headlines.ts';
import { RESIDENT_IDS } from '../../sim/career/content/residents.ts';
import { TITLE_IDS } from '../../sim/career/content/titles.ts';
import { VILLAGE_IDS } from '../../sim/career/content/villages.ts';
import { DEEDS } from '../../sim/career/content/year-goals.ts';
import { type Annals, type Garden, JUDGEMENTS, type Year } from '../../sim/career/core/year.ts';
import { count, flag, list, oneOf, record, type Schema, whole } from '../schema.ts';
import { note, title } from './books.ts';
import { orNull, remembered, someOf, sparse, table } from './schema.ts';

const shelf = oneOf(BOOK_IDS);
const titles = someOf(TITLE_IDS);

const annals = remembered(
  record<Annals>({
    deeds: table(DEEDS, count),
    sold: table(BOOK_IDS, count),
    recommended: remembered(sparse(TITLE_IDS, count)),
    bestAdvice: orNull(note),
  }),
);

const garden = record<Garden>(
  {
    stage: whole({ min: 1, max: GARDEN_PRICES.length }),
    titles,
    crate: orNull(record({ title, due: count })),
    wroteOn: count,
    missed: flag,
  },
  (held) => held.titles.length + Number(!!held.crate) <= held.stage * GARDENS.titlesPerStage,
);

export const year: Schema<Year> = remembered(
  record<Year>({
    clippings: list(
      record({
        headline: oneOf(HEADLINE_IDS),
        part: oneOf(PARTS),
        day: count,
        cash: whole(),
        copies: whole(),
        title: orNull(title),
      }),
    ),
    deal: orNull(record({ shelf, percentOff: whole({ min: 0, max: 99 }), lot: whole({ min: 1 }), lotsBought: count })),
    bulkOrder: orNull(record({ shelf, count, due: whole({ min: 1 }), isFilled: flag })),
    evening: orNull(
      record({
        guest: oneOf(GUEST_IDS),
        titles,
        snack: orNull(oneOf(DISHES.map(({ id }) => id))),
        day: whole({ min: 1 }),
        seated: someOf(RESIDENT_IDS),
        loyalReaders: count,
      }),
    ),
    extensions: someOf(EXTENSION_IDS),
    gardens: sparse(VILLAGE_IDS, garden),
    greetedOn: count,
    readers: record({ before: count, now: count }),
    judgement: orNull(record({ kind: oneOf(JUDGEMENTS), amount: count, shelf: orNull(oneOf(SHELF_IDS)) })),
    annals,
    lastYear: orNull(record({ year: whole({ min: 1 }), annals, notes: list(note) })),
    laurels: count,
  }),
);
