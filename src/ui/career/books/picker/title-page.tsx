import { readersWhoWrote } from '../../../../sim/career/books/guest-book.ts';
import type { TitleId } from '../../../../sim/career/content/titles.ts';
import { isRare, titleOf } from '../../../../sim/career/content/titles.ts';
import { knows } from '../../../../sim/career/core/books.ts';
import { usePlay } from '../../play.ts';
import { AnasPage, BookCover, LearntTraits } from '../book.tsx';
import { StandIn } from '../later-part.tsx';
import { readerWords } from '../reader-words.ts';
import './title-page.css';
import type { ComponentChildren, VNode } from 'preact';
import { booksText, titleText } from '../../../../text/bundles/career/books.ts';
import { goodsText } from '../../../../text/bundles/career/common.ts';
import { anaText } from '../../../../text/bundles/career/finds.ts';
import { pickerText } from '../../../../text/bundles/career/picker.ts';
import { LibraryCard } from './library-card.tsx';

function Opening({ title }: { title: TitleId }): VNode | null {
  const text = pickerText.value.page;
  if (!usePlay().career.books.learnt.includes(title)) return <p class="help">{text.unlearnt}</p>;
  const lines = readerWords.value?.openingOf(title);
  return lines ? (
    <figure class="first-lines">
      <figcaption>{text.opening}</figcaption>
      <blockquote>{lines}</blockquote>
    </figure>
  ) : null;
}

function Notes({ title }: { title: TitleId }): VNode {
  const { career } = usePlay();
  const words = readerWords.value;
  if (!words) return <StandIn part={readerWords} />;
  return (
    <>
      {readersWhoWrote(career, title).map((signer) => {
        const { name, note } = words.signerOf(career, signer, title);
        return (
          note && (
            <figure key={signer} class="note">
              <blockquote>{note}</blockquote>
              <figcaption>{name}</figcaption>
            </figure>
          )
        );
      })}
    </>
  );
}

interface Props {
  title: TitleId;
  /** Where no heading above it shows the title's name. */
  isNamed?: boolean;
  /** What can be done with it, above its card. */
  children?: ComponentChildren;
}

/** All that is known of a title: its blurb, how it begins, its card, and what its readers wrote. */
export function TitlePage({ title, isNamed, children }: Props): VNode {
  const { name, author, blurb } = titleText.value[title];
  const isKnown = knows(usePlay().career, title);
  return (
    <div class="stack title-page">
      <div class="book-card">
        <BookCover title={title} />
        <div class="book-words">
          {isNamed && <strong aria-hidden="true">{name}</strong>}
          <p class="help">
            {booksText.value.by(author)} · {goodsText.value[titleOf(title).shelf].short}
          </p>
          <p>{blurb}</p>
          <LearntTraits title={title} />
        </div>
      </div>
      <div class="stack" aria-live="polite">
        {isKnown && <Opening title={title} />}
        {isKnown && isRare(title) && (
          <AnasPage caption={pickerText.value.page.anasPage}>{anaText.value.pages[title]}</AnasPage>
        )}
      </div>
      {children}
      {isKnown && <LibraryCard title={title} />}
      <Notes title={title} />
    </div>
  );
}
