import { BOOK_IDS, type BookId } from '../books.ts';
import type { Choice } from './choice.ts';
import { costOfAll, type Fault, type FaultKind, type Verdict } from './verdict.ts';

export type Habit = Exclude<FaultKind, 'soldOut' | 'thin'> | 'tooFew' | 'swinging';

/** One kind of mistake, over a whole run. */
export interface Lesson {
  readonly habit: Habit;
  /** The titles that it mostly concerns. */
  readonly books: readonly BookId[];
  /** On how many days it cost anything. */
  readonly days: number;
  readonly cost: number;
  /** The average markups of those days. They mean nothing for a shop that was closed. */
  readonly markup: { readonly chosen: number; readonly advised: number };
}

interface Day {
  readonly choice: Choice;
  readonly advice: Choice;
  readonly verdict: Verdict;
}

type DaysFault = Fault & { readonly day: Day };

/** Those in which the markup is at fault. */
export const PRICE_HABITS: readonly Habit[] = ['tooCheap', 'tooDear', 'swinging'];

export type Size = 'slight' | 'clear' | 'grave';

/** The share of what best play would have earned, from which a cost is of each size. */
const SIZE_FROM = { clear: 0.05, grave: 0.25 };

/** Of two things, the lesser is worth a word from this share of the greater. */
const TELLING = 1 / 3;

/** Points of markup between the dear days and the cheap ones. With fewer, it was the best price that moved. */
const SWING = 20;

export function sizeOf(cost: number, best: number): Size {
  if (cost >= best * SIZE_FROM.grave) return 'grave';
  return cost >= best * SIZE_FROM.clear ? 'clear' : 'slight';
}

function averageMarkup(faults: readonly DaysFault[], of: 'choice' | 'advice'): number {
  return Math.round(faults.reduce((sum, { day }) => sum + (day[of].markup ?? 0), 0) / faults.length);
}

/** Faults that are one habit to the player are taught as one. */
function habitOf(kind: FaultKind, faults: readonly DaysFault[]): Habit {
  const all = (wanted: FaultKind): DaysFault[] => faults.filter((fault) => fault.kind === wanted);
  switch (kind) {
    case 'soldOut':
    case 'thin':
      return 'tooFew';
    case 'tooCheap':
    case 'tooDear': {
      const costs = [costOfAll(all('tooCheap')), costOfAll(all('tooDear'))];
      if (Math.min(...costs) < Math.max(...costs) * TELLING) return kind;
      const gap = averageMarkup(all('tooDear'), 'choice') - averageMarkup(all('tooCheap'), 'choice');
      return gap >= SWING ? 'swinging' : kind;
    }
    case 'tooLate':
      return costOfAll(all('surplus')) > costOfAll(all('tooLate')) ? 'surplus' : kind;
    default:
      return kind;
  }
}

function mainBooks(faults: readonly Fault[]): BookId[] {
  const costOf = (book: BookId): number => costOfAll(faults.filter(({ books }) => books.includes(book)));
  const most = Math.max(...BOOK_IDS.map(costOf));
  return BOOK_IDS.filter((book) => costOf(book) > most * TELLING);
}

/** The costliest first. Their costs add up to those of the days. */
export function lessonsOf(days: readonly Day[]): Lesson[] {
  const faults = days.flatMap((day) =>
    typeof day.verdict === 'string' ? [] : day.verdict.map((fault) => ({ ...fault, day })),
  );
  const habits = faults.map(({ kind }) => habitOf(kind, faults));
  return [...new Set(habits)]
    .map((habit) => {
      const own = faults.filter((_, index) => habits[index] === habit);
      return {
        habit,
        books: mainBooks(own),
        days: new Set(own.map(({ day }) => day)).size,
        cost: costOfAll(own),
        markup: { chosen: averageMarkup(own, 'choice'), advised: averageMarkup(own, 'advice') },
      };
    })
    .sort((one, other) => other.cost - one.cost);
}
