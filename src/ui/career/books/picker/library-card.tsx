import type { TitleId } from '../../../../sim/career/content/titles.ts';
import type { Signer } from '../../../../sim/career/core/books.ts';
import { usePlay } from '../../play.ts';
import { readerWords } from '../reader-words.ts';
import './title-page.css';
import type { VNode } from 'preact';
import { booksText, titleText } from '../../../../text/bundles/career/books.ts';
import { pickerText } from '../../../../text/bundles/career/picker.ts';

/** The card in a book. Its first name has a date and the shop's stamp. */
export function LibraryCard({ title }: { title: TitleId }): VNode {
  const text = pickerText.value.card;
  const { career } = usePlay();
  const card = career.books.cards[title];
  const nameOf = (signer: Signer): string | undefined =>
    signer ? readerWords.value?.signerOf(career, signer, title).name : text.faded;
  return (
    <section class="library-card" aria-label={text.title}>
      <p class="card-head">
        <small>{text.title}</small> <strong>{titleText.value[title].name}</strong>
      </p>
      {card ? (
        <ol>
          {card.readers.map((signer, line) => (
            <li key={signer}>
              <small>{line === 0 && signer && booksText.value.catalogue.day(card.day)}</small>{' '}
              <span class={signer ? 'signature' : 'signature faded'}>{nameOf(signer)}</span>
            </li>
          ))}
        </ol>
      ) : (
        <p class="card-blank">{text.blank}</p>
      )}
      {card && (
        <span class="card-stamp" aria-hidden="true">
          {text.stamp}
        </span>
      )}
    </section>
  );
}
