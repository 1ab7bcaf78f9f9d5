// What may pass between a reader's request and the book that they are offered.

import { branch, roll } from '../../luck.ts';
import type { AskId } from '../content/asks.ts';
import { ADVICE } from '../content/book-settings.ts';
import type { TitleId } from '../content/titles.ts';
import { TITLE_IDS, titleOf } from '../content/titles.ts';
import { knows } from '../core/books.ts';
import { isSigned } from '../core/cards.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import { luckOf, preferring } from '../core/luck.ts';
import type { Shelf } from '../core/shelf.ts';
import { shelfOf } from '../core/shelf.ts';
import { inShop } from '../core/stock.ts';
import type { Talk } from '../core/today.ts';
import { fitsOf } from './match.ts';

const NO_TALK: Talk = { question: null, shortlist: [], tips: true };

export function talkWith({ today }: Career, ask: AskId): Talk {
  return today.talks[ask] ?? NO_TALK;
}

export function amendTalk(career: Draft, ask: AskId, change: Partial<Talk>): void {
  career.today.talks = { ...career.today.talks, [ask]: { ...talkWith(career, ask), ...change } };
}

export function shelfFor<S extends Shelf>(career: { readonly shelves: readonly S[] }, title: TitleId): S {
  return shelfOf(career, titleOf(title).shelf) as S;
}

export function isInStock(career: Career, title: TitleId): boolean {
  return inShop(shelfFor(career, title)) > 0;
}

/** The known titles that fit, as far as possible in stock and still without a reader. */
export function bestFits(career: Career, ask: AskId): readonly TitleId[] {
  const known = fitsOf(ask).filter((title) => knows(career, title));
  return preferring(
    preferring(known, (title) => isInStock(career, title)),
    (title) => !isSigned(career, title),
  );
}

/** One that fits among a few that don't, in an order that gives nothing away. Empty where no known title fits. */
export function shortlistFor(career: Career, ask: AskId): TitleId[] {
  const luck = branch(luckOf(career.seed, career.day, 'asks'), -1 - career.today.asked.indexOf(ask));
  const shuffled = (titles: readonly TitleId[], round: number): TitleId[] => {
    const place = (title: TitleId): number => roll(branch(luck, round), TITLE_IDS.indexOf(title));
    return [...titles].sort((one, other) => place(one) - place(other));
  };
  const [fit] = shuffled(bestFits(career, ask), 0);
  if (!fit) return [];
  const wrong = career.books.known.filter((title) => !fitsOf(ask).includes(title));
  // Like the fit in what the screen marks, or its mark would be the answer.
  const alike = wrong.filter((title) => isSigned(career, title) === isSigned(career, fit));
  const others = [...new Set([...shuffled(alike, 1), ...shuffled(wrong, 1)])].slice(0, ADVICE.shortlist - 1);
  return shuffled([fit, ...others], 2);
}
