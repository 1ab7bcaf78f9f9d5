import { BOOK_IDS, type BookId, type PerBook } from '../../books.ts';
import type { Choice, Position } from './choice.ts';
import { worthOf } from './coach.ts';

/** `thin` is too few copies, on a day that happened not to need more. */
type BookVerdict = 'soldOut' | 'thin' | 'unstocked' | 'leftOver';

/** The main reason for what a day's choice cost. */
export type Verdict =
  | { readonly kind: 'best' | 'asGood' | 'broke' | 'closed' | 'tooCheap' | 'tooDear' }
  | { readonly kind: BookVerdict; readonly book: BookId };

interface Day {
  readonly morning: Position;
  readonly choice: Choice;
  readonly advice: Choice;
  readonly cost: number;
  readonly sold: PerBook | undefined;
}

function verdictOnBook({ morning, choice, advice, sold }: Day, book: BookId): BookVerdict {
  if (choice.order[book] > advice.order[book]) return 'leftOver';
  const shelf = morning.stock[book] + choice.order[book];
  if (!shelf) return 'unstocked';
  return sold?.[book] === shelf ? 'soldOut' : 'thin';
}

/** Blames the one part of the choice that would have gained the most by being the coach's. */
export function verdictOn(day: Day): Verdict {
  const { morning, choice, advice, cost } = day;
  const differing = BOOK_IDS.filter((book) => choice.order[book] !== advice.order[book]);
  const same = !differing.length && choice.markup === advice.markup;
  if (same) return { kind: advice.markup === undefined ? 'broke' : 'best' };
  if (!cost) return { kind: 'asGood' };
  if (choice.markup === undefined) return { kind: 'closed' };

  const repairs = differing.map((book): [Verdict, Choice] => [
    { kind: verdictOnBook(day, book), book },
    { ...choice, order: { ...choice.order, [book]: advice.order[book] } },
  ]);
  if (choice.markup !== advice.markup) {
    const kind = choice.markup < (advice.markup ?? Infinity) ? 'tooCheap' : 'tooDear';
    repairs.push([{ kind }, { ...choice, markup: advice.markup }]);
  }
  const worth = worthOf(morning, choice);
  const gains = repairs.map(([verdict, repaired]) => ({ verdict, gain: worthOf(morning, repaired) - worth }));
  // Parts can be wrong only together, so that no repair gains. A part that makes no difference still isn't to blame.
  const telling = gains.filter(({ gain }) => Math.round(gain) !== 0);
  return (telling.length ? telling : gains).reduce((one, other) => (other.gain > one.gain ? other : one)).verdict;
}
