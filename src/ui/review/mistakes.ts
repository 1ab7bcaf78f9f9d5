import { BOOK_IDS, type BookId } from '../../sim/ten-day/books.ts';
import type { Habit, Size } from '../../sim/ten-day/coach/lessons.ts';
import type { FaultKind } from '../../sim/ten-day/coach/verdict.ts';
import { reviewText } from '../../text/bundles/coaching.ts';
import { bookText } from '../../text/bundles/front.ts';

/** A lesser mistake goes unsaid below this share of the greatest. */
const WORTH_NAMING = 0.1;
const MOST_NAMED = 3;

/** Of mistakes with the costliest first, those that the review speaks of. */
export function worthNaming<Mistake extends { cost: number }>(mistakes: readonly Mistake[]): Mistake[] {
  const least = (mistakes[0]?.cost ?? 0) * WORTH_NAMING;
  return mistakes.filter(({ cost }) => cost >= least).slice(0, MOST_NAMED);
}

export function nameMistake(kind: FaultKind | Habit, books: readonly BookId[], size: Size): string {
  const text = reviewText.value;
  const titles = books.map((book) => bookText.value[book].title);
  return text.mistakes[kind](size, titles.length < BOOK_IDS.length ? titles.join(text.and) : text.everyTitle);
}
