import { roll } from '../../luck.ts';
import { type AskId, askOf } from '../content/asks.ts';
import { ADVICE, BOXES } from '../content/book-settings.ts';
import type { TitleId } from '../content/titles.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft } from '../core/draft.ts';
import { luckOf, pickIfAny } from '../core/luck.ts';
import { addNightNews } from '../core/overnight.ts';
import { fitAmong } from './match.ts';
import { freshRequests, markAsked } from './strangers.ts';

export function isWished({ books }: Career, ask: AskId): boolean {
  return books.wishList.some((wish) => wish.ask === ask);
}

/** Those for which the shop has no book yet. */
export function unmetWishes({ books: { wishList, known } }: Career): AskId[] {
  return wishList.map(({ ask }) => ask).filter((ask) => !fitAmong(ask, known));
}

export function strikeWish(career: Draft, ask: AskId): void {
  amend(career, 'books', { wishList: career.books.wishList.filter((wish) => wish.ask !== ask) });
}

/** On a full list, the stranger who has waited longest in vain gives up, and is named. Nobody whose book is here does. */
export function addWish(career: Draft, ask: AskId, title: TitleId | null = null): AskId | undefined {
  const isFull = career.books.wishList.length >= ADVICE.wishListLength;
  const gaveUp = isFull ? unmetWishes(career).find((other) => !askOf(other).resident) : undefined;
  if (gaveUp) strikeWish(career, gaveUp);
  amend(career, 'books', { wishList: [...career.books.wishList, { ask, day: career.day, title }] });
  return gaveUp;
}

/** Nobody leaves unanswered in the first days, so this gives the first box something to be opened for. */
export function findWishUnderTheDoor(career: Draft): void {
  if (career.day !== career.books.since + BOXES.fromDay - 1) return;
  const beyondTheShop = freshRequests(career).filter((id) => !fitAmong(id, career.books.known));
  const request = pickIfAny(beyondTheShop, roll(luckOf(career.seed, career.day, 'asks'), 0));
  if (!request) return;
  markAsked(career, request);
  addWish(career, request);
  addNightNews(career, { kind: 'wish', request });
}
