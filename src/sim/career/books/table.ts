import { roll } from '../../luck.ts';
import { best } from '../../table.ts';
import { TABLE } from '../content/book-settings.ts';
import type { TitleId } from '../content/titles.ts';
import { titleOf } from '../content/titles.ts';
import { knows } from '../core/books.ts';
import { isSigned } from '../core/cards.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft } from '../core/draft.ts';
import { pickIfAny } from '../core/luck.ts';
import { addNightNews } from '../core/overnight.ts';
import { arranged } from '../core/places.ts';
import type { Rules } from '../core/rule.ts';
import type { Customer } from '../core/today.ts';
import { liftFromTable, tradingDay } from '../core/trade.ts';
import { luckOfCustomer } from '../shop/draws.ts';

export type TableAction =
  { readonly type: 'putOnTable'; readonly title: TitleId; readonly place: number } | { readonly type: 'arrangeTable' };

export function placesOnTable({ books }: Career): number {
  return books.loyalReaders >= TABLE.laterFromLoyalReaders ? TABLE.placesLater : TABLE.places;
}

/**
 * Fills the table's free places, one at a time: with what would lift its shelf this week, then with what has
 * no reader yet, and then with the latest finds.
 */
function filled(career: Career, kept: readonly TitleId[]): TitleId[] {
  const { known } = career.books;
  const day = tradingDay(career);
  const table = [...kept];
  function worth(title: TitleId): number {
    const { shelf } = titleOf(title);
    const lifts = liftFromTable([...table, title], day, shelf) > liftFromTable(table, day, shelf);
    return 4 * Number(lifts) + 2 * Number(!isSigned(career, title)) + known.indexOf(title) / known.length;
  }
  while (table.length < Math.min(placesOnTable(career), known.length)) {
    table.push(
      best(
        known.filter((title) => !table.includes(title)),
        worth,
      ) as TitleId,
    );
  }
  return table;
}

/** The table is the shop's window: some who pay for a book have taken one of its titles. */
export function nameTheBook(career: Draft, { id, basket }: Customer): void {
  const share = roll(luckOfCustomer(career, id), -1) / TABLE.boughtByName;
  const shown = share < 1 ? career.books.table.filter((title) => titleOf(title).shelf === basket[0]?.shelf) : [];
  const title = pickIfAny(shown, share);
  if (!title) return;
  career.today.fromTable = { title, minute: career.today.minute };
  career.happened.push({ kind: 'soldFromTable', title });
}

export function arrangedTable(career: Career): TitleId[] {
  return filled(career, []);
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
    apply: (career) => amend(career, 'books', { table: arrangedTable(career) }),
  },
};
