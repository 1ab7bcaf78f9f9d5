import type { VNode } from 'preact';
import { fitAmong } from '../../../sim/career/books/match.ts';
import { booksText, titleText } from '../../../text/bundles/career/books.ts';
import { Done, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { Quote } from './book.tsx';
import { StandIn } from './later-part.tsx';
import { readerWords } from './reader-words.ts';

export function WishList(): VNode {
  const text = booksText.value.wishes;
  const { wishList, known } = usePlay().career.books;
  const readerOf = readerWords.value?.readerOf;
  if (!wishList.length) return <Panel title={text.title} help={text.none} />;
  return (
    <Panel title={text.title}>
      {readerOf ? (
        wishList.map(({ ask, title }) => (
          <div key={ask} class="wish">
            <Quote reader={readerOf(ask)}>{readerOf(ask).ask}</Quote>
            {fitAmong(ask, known) && <Done>{title ? text.promised(titleText.value[title].name) : text.found}</Done>}
          </div>
        ))
      ) : (
        <StandIn part={readerWords} />
      )}
    </Panel>
  );
}
