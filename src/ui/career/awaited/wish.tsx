import type { VNode } from 'preact';
import { fitAmong } from '../../../sim/career/books/match.ts';
import { awaitedText } from '../../../text/bundles/career/awaited.ts';
import { booksText, titleText } from '../../../text/bundles/career/books.ts';
import { StandIn } from '../books/later-part.tsx';
import { readerWords } from '../books/reader-words.ts';
import { usePlay } from '../play.ts';
import { dress } from '../staging.ts';
import { Slip } from './slip.tsx';

/** The wish list. There is nothing to hand over: a reader comes back once the shop has their book. */
export function Wishes(): VNode {
  const text = booksText.value.wishes;
  const { wishList, known } = usePlay().career.books;
  const readerOf = readerWords.value?.readerOf;
  return (
    <>
      {readerOf
        ? wishList.map(({ ask, title }) => {
            const reader = readerOf(ask);
            const isFound = !!fitAmong(ask, known);
            return (
              <Slip
                key={ask}
                looks={dress(reader.look)}
                who={reader.name}
                from={text.title}
                says={reader.ask}
                state={isFound && (title ? text.promised(titleText.value[title].name) : text.found)}
                lack={!isFound && awaitedText.value.noBook}
                isSettled={isFound}
              />
            );
          })
        : wishList.length > 0 && <StandIn part={readerWords} />}
    </>
  );
}
