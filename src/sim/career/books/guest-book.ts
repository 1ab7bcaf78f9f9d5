import { best } from '../../table.ts';
import { askOf } from '../content/asks.ts';
import type { Note } from '../core/books.ts';
import type { Career } from '../core/career.ts';

/** Newest first. A day's notes are found when the shop has closed. */
export function guestBook({ books, day, today }: Career): Note[] {
  return books.notes
    .filter((note) => note.day < day + Number(today.closed))
    .reverse()
    .sort((one, other) => other.day - one.day);
}

/** The one to show above the report: the latest, and a resident's before a stranger's. */
export function noteOfTheEvening(career: Career): Note | undefined {
  return best(guestBook(career), ({ day, ask }) => day + (askOf(ask).resident ? 0.5 : 0));
}
