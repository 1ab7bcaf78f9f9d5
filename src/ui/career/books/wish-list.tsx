import type { VNode } from 'preact';
import { fitAmong } from '../../../sim/career/books/match.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { Done, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { Quote } from './book.tsx';
import { readerOf } from './readers.ts';

export function WishList(): VNode {
  const text = booksText.value.wishes;
  const { wishList, known } = usePlay().career.books;
  return (
    <Panel title={text.title} help={wishList.length ? undefined : text.none}>
      {wishList.map(({ ask }) => (
        <div key={ask} class="wish">
          <Quote reader={readerOf(ask)}>{readerOf(ask).ask}</Quote>
          {fitAmong(ask, known) && <Done>{text.found}</Done>}
        </div>
      ))}
    </Panel>
  );
}
