import { BOOK_IDS, type BookId, type PerBook } from '../books.ts';
import { DAYS } from '../settings.ts';
import { blame, PARTS } from './blame.ts';
import type { Choice, Position } from './choice.ts';
import { mostDemand } from './odds.ts';

export type FaultKind =
  | 'closed'
  | 'tooCheap'
  | 'tooDear'
  /** A pile of one title, while another goes short. */
  | 'hoarded'
  | 'surplus'
  /** A surplus with no morning left to sell it on. */
  | 'tooLate'
  | 'unstocked'
  | 'soldOut'
  /** Too few copies, on a day that happened not to need more. */
  | 'thin';

export interface Fault {
  readonly kind: FaultKind;
  /** The titles that it concerns. For a hoard, those that are piled up. */
  readonly books: readonly BookId[];
  readonly cost: number;
}

/** The reasons for what a day's choice cost, which their costs add up to. The costliest comes first. */
export type Verdict = 'best' | 'asGood' | 'broke' | readonly Fault[];

interface Day {
  readonly morning: Position;
  readonly choice: Choice;
  readonly advice: Choice;
  readonly cost: number;
  readonly wanted: PerBook | undefined;
}

const shelfOf = ({ morning }: Day, { order }: Choice, book: BookId): number => morning.stock[book] + order[book];

/** More than the best of days could sell, at the lowest price. */
function isPiled(day: Day, book: BookId): boolean {
  return shelfOf(day, day.choice, book) > mostDemand(book, day.morning.reputation);
}

function isStarved(day: Day, book: BookId): boolean {
  return 2 * shelfOf(day, day.choice, book) < shelfOf(day, day.advice, book);
}

function priceFault({ choice, advice }: Day): FaultKind {
  if (choice.markup === undefined) return 'closed';
  return choice.markup < (advice.markup ?? Number.POSITIVE_INFINITY) ? 'tooCheap' : 'tooDear';
}

function stockFault(day: Day, book: BookId): Omit<Fault, 'cost'> {
  const { morning, choice, advice, wanted } = day;
  const isOver = choice.order[book] > advice.order[book];
  if (!isOver && !wanted) return { kind: 'closed', books: [] };

  const piles = BOOK_IDS.filter((other) => isPiled(day, other));
  const starved = BOOK_IDS.filter((other) => isStarved(day, other));
  if (piles.length && starved.length && [...piles, ...starved].includes(book)) return { kind: 'hoarded', books: piles };

  const books = [book];
  if (isOver) return { kind: morning.day === DAYS ? 'tooLate' : 'surplus', books };
  const shelf = shelfOf(day, choice, book);
  if (!shelf) return { kind: 'unstocked', books };
  return { kind: (wanted?.[book] ?? 0) > shelf ? 'soldOut' : 'thin', books };
}

export function costOfAll(faults: readonly { cost: number }[]): number {
  return faults.reduce((sum, { cost }) => sum + cost, 0);
}

export function verdictOn(day: Day): Verdict {
  const { morning, choice, advice, cost } = day;
  if (!cost) {
    const isSame = choice.markup === advice.markup && BOOK_IDS.every((id) => choice.order[id] === advice.order[id]);
    if (!isSame) return 'asGood';
    return advice.markup === undefined ? 'broke' : 'best';
  }

  const shares = blame(morning, choice, advice, cost);
  const faults = PARTS.filter((part) => shares[part]).map(
    (part): Fault => ({
      ...(part === 'markup' ? { kind: priceFault(day), books: [] } : stockFault(day, part)),
      cost: shares[part],
    }),
  );
  return [...new Set(faults.map(({ kind }) => kind))]
    .map((kind) => {
      const alike = faults.filter((fault) => fault.kind === kind);
      return { kind, books: [...new Set(alike.flatMap(({ books }) => books))], cost: costOfAll(alike) };
    })
    .sort((one, other) => other.cost - one.cost);
}
