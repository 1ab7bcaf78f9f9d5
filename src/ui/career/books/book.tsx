import { Cover } from '../../../art/books/cover.tsx';
import { Portrait } from '../../../art/people/figure.tsx';
import type { Mood } from '../../../art/people/head.tsx';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import { titleOf } from '../../../sim/career/content/titles.ts';
import { isSigned } from '../../../sim/career/core/cards.ts';
import { booksText, titleText } from '../../../text/bundles/career/books.ts';
import { traitText } from '../../../text/bundles/career/finds.ts';
import { usePlay } from '../play.ts';
import { dress } from '../staging.ts';
import type { Reader } from './readers.ts';
import './books.css';
import type { ComponentChildren, VNode } from 'preact';

export function Chips({ label, names }: { label: string; names: readonly string[] }): VNode {
  return (
    <span class="chips">
      <span class="unseen">{label}: </span>
      {names.map((name) => (
        <span key={name} class="chip">
          {name}{' '}
        </span>
      ))}
    </span>
  );
}

/** A cover as it stands in this career: marked, and said to be, once it has a reader. */
export function BookCover({ title }: { title: TitleId }): VNode {
  const hasReader = isSigned(usePlay().career, title);
  return (
    <>
      <Cover title={title} isSigned={hasReader} />
      {hasReader && <span class="unseen">{booksText.value.signed} </span>}
    </>
  );
}

/** A title's traits, once they are learnt. */
export function LearntTraits({ title }: { title: TitleId }): VNode | null {
  if (!usePlay().career.books.learnt.includes(title)) return null;
  return (
    <Chips label={booksText.value.traits} names={titleOf(title).traits.map((trait) => traitText.value[trait].name)} />
  );
}

export function AnasPage({ caption, children }: { caption: string; children: string }): VNode {
  return (
    <figure class="note anas-page">
      <blockquote>{children}</blockquote>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

interface Props {
  title: TitleId;
  /** A word or two above the name. */
  mark?: string | false | undefined;
  /** In place of the blurb. */
  children?: ComponentChildren;
}

/** A cover with its words, and its traits once they are learnt. It is all phrasing content, so a button may hold it. */
export function Book({ title, mark, children }: Props): VNode {
  const { name, blurb } = titleText.value[title];
  return (
    <span class="book-card">
      <BookCover title={title} />
      <span class="book-words">
        <strong>{name}</strong> {mark && <em class="book-mark">{mark} </em>}
        <span class="blurb">{children ?? blurb}</span> <LearntTraits title={title} />
      </span>
    </span>
  );
}

/** Someone's own words, beside their face. */
export function Quote({ reader, mood, children }: { reader: Reader; mood?: Mood; children: string }): VNode {
  return (
    <div class="quote">
      <Portrait looks={dress(reader.look)} mood={mood} size={56} />
      <p>
        <strong>{reader.name}</strong> <q>{children}</q>
      </p>
    </div>
  );
}
