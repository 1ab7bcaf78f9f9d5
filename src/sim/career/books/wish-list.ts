import { roll } from '../../luck.ts';
import { type AskId, askOf } from '../content/asks.ts';
import { ADVICE, BOXES } from '../content/book-settings.ts';
import type { Wish } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft } from '../core/draft.ts';
import { luckOf, pickIfAny } from '../core/luck.ts';
import { addNightNews } from '../core/overnight.ts';
import { freshRequests, markAsked } from './askers.ts';
import { fitAmong } from './match.ts';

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

/** On a full list, the stranger who has waited longest in vain gives up. */
export function addWish(career: Draft, ask: AskId): void {
  strikeWish(career, ask);
  const { wishList } = career.books;
  if (wishList.length >= ADVICE.wishListLength) {
    const inVain = unmetWishes(career).find((other) => !askOf(other).resident);
    strikeWish(career, inVain ?? (wishList[0] as Wish).ask);
  }
  amend(career, 'books', { wishList: [...career.books.wishList, { ask, day: career.day }] });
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
