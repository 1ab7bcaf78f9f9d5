import { branch, roll } from '../../luck.ts';
import { CARDS } from '../content/book-settings.ts';
import type { TitleId } from '../content/titles.ts';
import { TITLE_IDS } from '../content/titles.ts';
import type { Card, Signer } from './books.ts';
import { learnTraits } from './books.ts';
import type { Career } from './career.ts';
import type { Draft } from './draft.ts';
import { amend } from './draft.ts';
import { luckOf } from './luck.ts';
import type { Reward } from './reward.ts';

export function isSigned({ books }: Career, title: TitleId): boolean {
  return !!books.cards[title];
}

export function cardsSigned({ books }: Career): number {
  return Object.keys(books.cards).length;
}

/** Known, and still without a reader. */
export function unsignedTitles(career: Career): TitleId[] {
  return career.books.known.filter((title) => !isSigned(career, title));
}

/** A title has reached someone whom it fits. Gives the loyal readers that this should win. */
export function findReader(career: Draft, title: TitleId, reader: Signer): Reward {
  const { cards } = career.books;
  const card = cards[title];
  const isKept = card && (card.readers.includes(reader) || card.readers.length >= CARDS.readersKept);
  const next: Card = card ? { ...card, readers: [...card.readers, reader] } : { day: career.day, readers: [reader] };
  if (!isKept) amend(career, 'books', { cards: { ...cards, [title]: next } });
  learnTraits(career, title);
  if (card) {
    const draw = roll(
      branch(luckOf(career.seed, career.day, 'notes'), TITLE_IDS.indexOf(title)),
      career.today.asked.length,
    );
    return { loyalReaders: Number(draw < CARDS.laterChance) };
  }
  career.happened.push({ kind: 'signed', title });
  return { loyalReaders: CARDS.loyalReaders };
}
