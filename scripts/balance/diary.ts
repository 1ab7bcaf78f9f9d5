// What rows need to know of a day that its evening no longer shows.

import { fitAmong } from '../../src/sim/career/books/match.ts';
import { isWished } from '../../src/sim/career/books/wish-list.ts';
import { askOf } from '../../src/sim/career/content/asks.ts';
import { GOODS, isBook } from '../../src/sim/career/content/goods.ts';
import { about } from '../../src/sim/career/content/things.ts';
import { titlesFrom } from '../../src/sim/career/content/titles.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import type { Happening } from '../../src/sim/career/core/happening.ts';
import type { Watcher } from './hand.ts';

const BLANK = {
  /** Of everything sold, less what it cost. Tips count as books'; all that the owner makes counts as others'. */
  grossFromBooks: 0,
  grossFromOthers: 0,
  /** Those who come back from the wish list aren't counted again. */
  strangers: 0,
  answerable: 0,
  fits: 0,
  fitsOfFirstNine: 0,
};

export type Entry = typeof BLANK;
/** By day. */
export type Diary = Map<number, Entry>;

const FIRST_NINE = titlesFrom('start');

function write(entry: Entry, career: Career, one: Happening): void {
  if (one.kind === 'sold') {
    entry[isBook(one.shelf) ? 'grossFromBooks' : 'grossFromOthers'] += one.price - one.copies * GOODS[one.shelf].cost;
  } else if (one.kind === 'soldHandmade') {
    entry.grossFromOthers += about(one.thing).price ?? 0;
  } else if (one.kind === 'asked' && !askOf(one.ask).resident && !isWished(career, one.ask)) {
    entry.strangers += 1;
    if (fitAmong(one.ask, career.books.known)) entry.answerable += 1;
  } else if (one.kind === 'advised' && one.outcome === 'fit') {
    entry.grossFromBooks += one.tip;
    entry.fits += 1;
    if (one.title && FIRST_NINE.includes(one.title)) entry.fitsOfFirstNine += 1;
  }
}

export function writingIn(diary: Diary): Watcher {
  return (career, _action, _before, happened) => {
    const entry = diary.get(career.day) ?? { ...BLANK };
    diary.set(career.day, entry);
    for (const one of happened) write(entry, career, one);
  };
}
