import { ASK_IDS, type AskId } from '../../sim/career/content/asks.ts';
import { DISHES } from '../../sim/career/content/dishes.ts';
import { FIND_IDS } from '../../sim/career/content/finds.ts';
import { GUEST_IDS } from '../../sim/career/content/reading-evenings.ts';
import { REQUEST_IDS } from '../../sim/career/content/requests/all.ts';
import { RESIDENT_IDS } from '../../sim/career/content/residents.ts';
import { isRare, TITLE_IDS, type TitleId } from '../../sim/career/content/titles.ts';
import { TRAITS } from '../../sim/career/content/traits.ts';
import { VILLAGER_IDS } from '../../sim/career/content/villagers.ts';
import type { Books, BoughtBox, BoxItem, Card, Note, Programme } from '../../sim/career/core/books.ts';
import type { Talk, Today } from '../../sim/career/core/today.ts';
import type { Fields } from '../schema.ts';
import { count, either, flag, list, oneOf, record, refined, type Schema } from '../schema.ts';
import { day, few } from './bounds.ts';
import { gains } from './gains.ts';
import { areDistinct, orNull, remembered, someOf, sparse } from './schema.ts';

export const title: Schema<TitleId> = oneOf(TITLE_IDS);
export const asks: Schema<readonly AskId[]> = someOf(ASK_IDS);
const ask = oneOf(ASK_IDS);
export const note: Schema<Note> = record<Note>({ ask, title, day: count });
/** A box is filled up with doubles of known titles. */
const FEWEST_KNOWN = 6;

export const titles = someOf(TITLE_IDS);

const signer = orNull(oneOf([...ASK_IDS, ...VILLAGER_IDS]));
const card = record<Card>({
  day: count,
  readers: refined(list(signer), ({ length }) => length > 0) as Schema<Card['readers']>,
});

export const talks: Schema<Today['talks']> = sparse(
  ASK_IDS,
  record<Talk>({ question: orNull(few), shortlist: titles, tips: flag }),
);

const item = either<BoxItem>(
  record({ kind: oneOf(['new', 'double', 'damaged']), title }),
  record({ kind: oneOf(['find']), find: oneOf(FIND_IDS), gains }),
);

const box = record<BoughtBox>(
  { offer: count, contents: list(item), opened: count },
  ({ contents, opened }) => opened <= contents.length,
);

const programme: Fields<Programme> = {
  guest: oneOf(GUEST_IDS),
  titles,
  snack: orNull(oneOf(DISHES.map(({ id }) => id))),
};

export const books: Schema<Books> = record<Books>(
  {
    since: count,
    greeting: orNull(oneOf(['opening', 'letter'])),
    known: titles,
    learnt: titles,
    damaged: titles,
    table: titles,
    cards: remembered(sparse(TITLE_IDS, card)),
    loyalReaders: count,
    askedOn: sparse(REQUEST_IDS, count),
    wishList: list(record({ ask, day: count, title: orNull(title) })),
    chains: sparse(RESIDENT_IDS, record({ met: few, dueOn: count })),
    notes: list(note),
    offers: list(record({ size: few, trait: oneOf(TRAITS) })),
    box: orNull(box),
    programme: record(programme),
    readingEvening: orNull(
      record({
        ...programme,
        day,
        seated: someOf(RESIDENT_IDS),
        gains,
      }),
    ),
  },
  ({ known, table, wishList, offers, box: bought }) =>
    table.length > 0 &&
    table.every((shown) => known.includes(shown)) &&
    known.filter((one) => !isRare(one)).length >= FEWEST_KNOWN &&
    areDistinct(wishList.map((wish) => wish.ask)) &&
    (!bought || bought.offer < offers.length),
);
