import { best } from '../../table.ts';
import { TABLE } from '../content/book-settings.ts';
import type { TitleId } from '../content/titles.ts';
import { titleOf } from '../content/titles.ts';
import { knows } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft } from '../core/draft.ts';
import { addNightNews } from '../core/overnight.ts';
import { arranged } from '../core/places.ts';
import type { Rules } from '../core/rule.ts';
import { freshRequests } from './askers.ts';
import { fitsOf } from './match.ts';

export type TableAction =
  { readonly type: 'putOnTable'; readonly title: TitleId; readonly place: number } | { readonly type: 'arrangeTable' };

export function placesOnTable({ books }: Career): number {
  return books.loyalReaders >= TABLE.laterFromLoyalReaders ? TABLE.placesLater : TABLE.places;
}

/**
 * Fills the table's free places, one at a time, with the title that would fit most of the requests that
 * are yet to come and have no fit so far. One that the owner hasn't learnt is favoured, so that the table moves on.
 */
function filled(career: Career, kept: readonly TitleId[]): TitleId[] {
  const { known, learnt } = career.books;
  const table = [...kept];
  let open = freshRequests(career).map(fitsOf);
  while (table.length < Math.min(placesOnTable(career), known.length)) {
    open = open.filter((fits) => !fits.some((title) => table.includes(title)));
    const worth = new Map(known.map((title) => [title, learnt.includes(title) ? 0 : TABLE.worthOfNewTitle]));
    for (const title of open.flat()) worth.set(title, (worth.get(title) ?? 0) + 1);
    const others = known.filter((title) => !table.includes(title));
    table.push(best(others, (title) => worth.get(title) ?? 0) as TitleId);
  }
  return table;
}

/** The latest finds that have yet to be sold are what the player most wants to see there. */
function arrangedAnew(career: Career): TitleId[] {
  const { known, learnt } = career.books;
  const finds = known.filter((title) => titleOf(title).source !== 'start' && !learnt.includes(title));
  return filled(career, finds.slice(-TABLE.placesForFinds));
}

export function widenTable(career: Draft): void {
  if (career.books.table.length >= placesOnTable(career)) return;
  amend(career, 'books', { table: filled(career, career.books.table) });
  addNightNews(career, { kind: 'widerTable' });
}

export const tableRules: Rules<TableAction> = {
  putOnTable: {
    whyNot: (career, { title, place }) =>
      knows(career, title) && career.books.table[place] ? undefined : 'noSuchThing',
    apply(career, { title, place }) {
      amend(career, 'books', { table: arranged(career.books.table, title, place) as TitleId[] });
    },
  },
  arrangeTable: {
    whyNot: () => undefined,
    apply: (career) => amend(career, 'books', { table: arrangedAnew(career) }),
  },
};
