import { ASK_IDS, type AskId, STEPS } from '../../sim/career/content/asks.ts';
import { BOXES, TABLE } from '../../sim/career/content/book-settings.ts';
import { FIND_IDS } from '../../sim/career/content/finds.ts';
import { REQUEST_IDS } from '../../sim/career/content/requests.ts';
import { RESIDENT_IDS } from '../../sim/career/content/residents.ts';
import { isRare, TITLE_IDS, type TitleId } from '../../sim/career/content/titles.ts';
import { TRAITS } from '../../sim/career/content/traits.ts';
import type { Books, BoughtBox, BoxItem, Note } from '../../sim/career/core/books.ts';
import { count, either, list, oneOf, record, type Schema, whole } from '../schema.ts';
import { areDistinct, orNull, remembered, someOf, sparse } from './schema.ts';

export const title: Schema<TitleId> = oneOf(TITLE_IDS);
export const asks: Schema<readonly AskId[]> = someOf(ASK_IDS);
const ask = oneOf(ASK_IDS);
export const note: Schema<Note> = record<Note>({ ask, title, day: count });
const titles = someOf(TITLE_IDS);

const item = either<BoxItem>(
  record({ kind: oneOf(['new', 'double', 'damaged']), title }),
  record({ kind: oneOf(['find']), find: oneOf(FIND_IDS) }),
);

const box = record<BoughtBox>(
  { offer: count, contents: list(item), opened: count },
  ({ contents, opened }) => opened <= contents.length,
);

export const books: Schema<Books> = remembered(
  record<Books>(
    {
      since: count,
      greeting: orNull(oneOf(['opening', 'letter'])),
      known: titles,
      learnt: titles,
      damaged: titles,
      table: titles,
      loyalReaders: count,
      askedOn: sparse(REQUEST_IDS, count),
      wishList: list(record({ ask, day: count })),
      chains: sparse(RESIDENT_IDS, record({ met: whole({ min: 0, max: STEPS.length }), dueOn: count })),
      notes: list(note),
      offers: list(record({ size: whole({ min: 0, max: BOXES.sizes.length - 1 }), trait: oneOf(TRAITS) })),
      box: orNull(box),
    },
    ({ known, table, wishList, offers, box: bought }) =>
      table.length >= TABLE.places &&
      table.every((shown) => known.includes(shown)) &&
      known.filter((one) => !isRare(one)).length >= TABLE.places &&
      areDistinct(wishList.map((wish) => wish.ask)) &&
      (!bought || bought.offer < offers.length),
  ),
);
