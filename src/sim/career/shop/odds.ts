import { clamp } from '../../range.ts';
import { LOYAL } from '../content/book-settings.ts';
import { effectOf } from '../content/furniture.ts';
import type { ShelfId } from '../content/goods.ts';
import { GOODS, isBook } from '../content/goods.ts';
import { SETTINGS } from '../content/settings.ts';
import { loyalShare } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import type { Shelf } from '../core/shelf.ts';
import { feltMarkup, tradeOf } from '../core/trade.ts';

/** That someone who came for a thing will pay a markup that feels like this. */
export function buyChance(career: Career, markup: number): number {
  const { buyChance: chance } = SETTINGS.customer;
  const ofPrice = clamp(chance.atCost - markup / 100, chance);
  return Math.min(1, ofPrice * (1 + effectOf(career.growth.furniture, 'buyChance')));
}

/** That a buyer also takes one from this shelf. It falls with the markup as any sale does. */
export function addOnChance(career: Career, shelf: Shelf): number {
  const { addOn = 0 } = GOODS[shelf.id];
  if (!addOn) return 0;
  const ofPrice = buyChance(career, feltMarkup(career, shelf)) / buyChance(career, SETTINGS.markup.start);
  return addOn * tradeOf(career).wanted[shelf.id] * ofPrice;
}

/** That someone at this shelf is a loyal reader, who minds a book's price less and takes two. */
export function loyalShareAt(career: Career, shelf: ShelfId): number {
  return isBook(shelf) ? loyalShare(career) : 0;
}

/** For each visitor to a shelf that never runs out: how many buy, and how many items they take. */
export function salesPerVisitor(career: Career, shelf: Shelf): { buyers: number; taken: number } {
  const markup = feltMarkup(career, shelf);
  const share = loyalShareAt(career, shelf.id);
  const others = (1 - share) * buyChance(career, markup);
  const loyal = share && share * buyChance(career, markup - LOYAL.markupOverlooked);
  return { buyers: others + loyal, taken: others + 2 * loyal };
}
