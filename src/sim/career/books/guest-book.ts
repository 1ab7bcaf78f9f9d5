import { best } from '../../table.ts';
import type { AskId } from '../content/asks.ts';
import { askOf } from '../content/asks.ts';
import type { TitleId } from '../content/titles.ts';
import type { Note, Signer } from '../core/books.ts';
import type { Career } from '../core/career.ts';

/** Newest first. A day's notes are found when the shop has closed. */
export function guestBook({ books, day, today }: Career): Note[] {
  return books.notes
    .filter((note) => note.day < day + Number(today.closed))
    .reverse()
    .sort((one, other) => other.day - one.day);
}

/** Whose words a title's page shows: those on its card and in the guest book, but nobody's before they have written. */
export function readersWhoWrote(career: Career, title: TitleId): NonNullable<Signer>[] {
  const asksIn = (notes: readonly Note[]): AskId[] =>
    notes.filter((note) => note.title === title).map(({ ask }) => ask);
  const kept: readonly Signer[] = asksIn(career.books.notes);
  const longAgo = (career.books.cards[title]?.readers ?? []).flatMap((reader) =>
    reader && !kept.includes(reader) ? [reader] : [],
  );
  return [...new Set([...longAgo, ...asksIn(guestBook(career)).reverse()])];
}

/** The one to show above the report: the latest, and a resident's before a stranger's. */
export function noteOfTheEvening(career: Career): Note | undefined {
  return best(guestBook(career), ({ day, ask }) => day + (askOf(ask).resident ? 0.5 : 0));
}
