import type { VNode } from 'preact';
import { CoverArt } from '../../../art/books/cover.tsx';
import { YearEnd as YearEndPicture } from '../../../art/year/year-end.tsx';
import { BOOK_IDS } from '../../../sim/career/content/goods.ts';
import { isSigned } from '../../../sim/career/core/cards.ts';
import type { YearReview } from '../../../sim/career/core/year.ts';
import { bestSellers, goalsMet } from '../../../sim/career/goals/year-end.ts';
import { best } from '../../../sim/table.ts';
import { goodsText } from '../../../text/bundles/career/common.ts';
import { lookBackText, yearEndText } from '../../../text/bundles/career/year-pages.ts';
import { Book, Quote } from '../books/book.tsx';
import { GuestNote } from '../books/notes.tsx';
import { readerWords } from '../books/reader-words.ts';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks, residentLooks } from '../staging.ts';
import { BackToShop } from './back-to-shop.tsx';
import { countedSince, YearGoals } from './goals.tsx';

export function YearEnd({ review }: { review: YearReview }): VNode {
  const text = lookBackText.value;
  const { career } = usePlay();
  const { year, annals, notes } = review;
  const { bestAdvice, deeds, recommended, sold } = annals;
  const reader = bestAdvice && readerWords.value?.readerOf(bestAdvice.ask);
  const titles = bestSellers(annals);
  const shelf = best(BOOK_IDS, (id) => sold[id]) ?? 'novel';
  return (
    <div class="spread">
      <div class="stack">
        <div class="picture">
          <YearEndPicture
            label={text.picture}
            owner={ownerLooks(career)}
            residents={residentLooks(career)}
            covers={titles.map((title) => CoverArt({ title, isSigned: isSigned(career, title) }))}
            laurels={goalsMet(review)}
          />
        </div>
        <div class="card">
          <FocusedHeading>{text.title(year)}</FocusedHeading>
          <p class="tale">{yearEndText.value[(year - 1) % yearEndText.value.length]}</p>
        </div>
      </div>
      <div class="stack">
        <Panel
          title={text.bestSellers}
          help={`${text.sold(deeds.booksSold, goodsText.value[shelf].short)} ${countedSince(annals)}`}
        >
          <div class="stack">
            {titles.map((title) => (
              <Book key={title} title={title}>
                {text.recommended(recommended[title] ?? 0)}
              </Book>
            ))}
          </div>
        </Panel>
        {bestAdvice && (
          <Panel title={text.bestAdvice}>
            {reader && <Quote reader={reader}>{reader.ask}</Quote>}
            <GuestNote note={bestAdvice} />
          </Panel>
        )}
        {notes.length > 0 && (
          <Panel title={text.notes}>
            {notes.map((note) => (
              <GuestNote key={note.ask} note={note} />
            ))}
          </Panel>
        )}
        <Panel title={text.goals}>
          <YearGoals year={year} progress={review.progress} />
        </Panel>
        <Panel title={text.next(year + 1)}>
          <YearGoals year={year + 1} />
        </Panel>
        <BackToShop />
      </div>
    </div>
  );
}
