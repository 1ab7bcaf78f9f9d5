import type { VNode } from 'preact';
import { guestBook, noteOfTheEvening } from '../../../sim/career/books/guest-book.ts';
import type { Note } from '../../../sim/career/core/books.ts';
import { booksText, titleText } from '../../../text/bundles/career/books.ts';
import { addressOf, BOOK_PATHS } from '../addresses.ts';
import { usePlay } from '../play.ts';
import { BookCover } from './book.tsx';
import { StandIn } from './later-part.tsx';
import { readerWords } from './reader-words.ts';

export function GuestNote({ note: { ask, title, day } }: { note: Note }): VNode {
  const { evening, catalogue } = booksText.value;
  const reader = readerWords.value?.readerOf(ask, title);
  if (!reader) return <StandIn part={readerWords} />;
  return (
    <figure class="note">
      <BookCover title={title} />
      <blockquote>{reader.note}</blockquote>
      <figcaption>
        <strong>{reader.name}</strong>, {evening.about(titleText.value[title].name)} · {catalogue.day(day)}
      </figcaption>
    </figure>
  );
}

/** Above the report: one note, and how the day's advice went. */
export function EveningNote(): VNode {
  const text = booksText.value.evening;
  const { career } = usePlay();
  const { asked, advice } = career.today;
  const note = noteOfTheEvening(career);
  const others = guestBook(career).filter(({ day }) => day === career.day).length - 1;
  return (
    <section class="card evening-note" aria-label={text.guestBook}>
      {note ? (
        <GuestNote note={note} />
      ) : (
        <figure class="note">
          <blockquote>{text.anasNote}</blockquote>
          <figcaption>
            <strong>{text.ana}</strong> · {text.guestBook}
          </figcaption>
        </figure>
      )}
      <p class="help">
        {asked.length > 0 && text.tally(advice.fit, asked.length, career.books.loyalReaders)}{' '}
        {others > 0 && <a href={addressOf(...BOOK_PATHS.guestBook)}>{text.more(others)}</a>}
      </p>
    </section>
  );
}
