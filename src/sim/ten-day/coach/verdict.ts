import { BOOK_IDS, type BookId, type PerBook } from '../books.ts';
import type { Choice, Position } from './choice.ts';
import { worthOf } from './coach.ts';

export type PriceFault = 'tooCheap' | 'tooDear';

export interface StockFault {
  /** `thin` is too few copies, on a day that happened not to need more. */
  readonly kind: 'soldOut' | 'thin' | 'unstocked' | 'leftOver';
  readonly book: BookId;
}

/** What is wrong with an open day: its price, one title's stock, or both. */
export type Faults =
  | { readonly price: PriceFault; readonly stock?: StockFault }
  | { readonly price?: undefined; readonly stock: StockFault };

/** The reason for what a day's choice cost. */
export type Verdict = 'best' | 'asGood' | 'broke' | 'closed' | Faults;

/** A second fault is named only if it explains this share of the day's cost. */
const WORTH_NAMING = 0.1;

interface Day {
  readonly morning: Position;
  readonly choice: Choice;
  readonly advice: Choice;
  readonly cost: number;
  readonly sold: PerBook | undefined;
}

/** One part of a choice, made the coach's. */
interface Repair {
  readonly fault: Faults;
  apply(choice: Choice): Choice;
}

function stockFault({ morning, choice, advice, sold }: Day, book: BookId): StockFault['kind'] {
  if (choice.order[book] > advice.order[book]) return 'leftOver';
  const shelf = morning.stock[book] + choice.order[book];
  if (!shelf) return 'unstocked';
  return sold?.[book] === shelf ? 'soldOut' : 'thin';
}

function repairsFor(day: Day): Repair[] {
  const { choice, advice } = day;
  const repairs = BOOK_IDS.filter((book) => choice.order[book] !== advice.order[book]).map(
    (book): Repair => ({
      fault: { stock: { kind: stockFault(day, book), book } },
      apply: ({ order, markup }) => ({ order: { ...order, [book]: advice.order[book] }, markup }),
    }),
  );
  if (choice.markup === advice.markup) return repairs;
  const price = (choice.markup ?? 0) < (advice.markup ?? Infinity) ? 'tooCheap' : 'tooDear';
  return [...repairs, { fault: { price }, apply: ({ order }) => ({ order, markup: advice.markup }) }];
}

/** The greatest gain first. */
function byGain(morning: Position, choice: Choice, repairs: readonly Repair[]): (Repair & { gain: number })[] {
  const worth = worthOf(morning, choice);
  return repairs
    .map((repair) => ({ ...repair, gain: worthOf(morning, repair.apply(choice)) - worth }))
    .sort((one, other) => other.gain - one.gain);
}

/** Blames the part of the choice that would have gained the most by being the coach's, and then the other kind. */
export function verdictOn(day: Day): Verdict {
  const { morning, choice, advice, cost } = day;
  const repairs = byGain(morning, choice, repairsFor(day));
  // Parts can be wrong only together, so that no repair gains. A part that makes no difference still isn't to blame.
  const first = repairs.find(({ gain }) => Math.round(gain) !== 0) ?? repairs[0];
  if (!first) return advice.markup === undefined ? 'broke' : 'best';
  if (!cost) return 'asGood';
  if (choice.markup === undefined) return 'closed';

  const ofOtherKind = repairs.filter(({ fault }) => !fault.price !== !first.fault.price);
  const [second] = byGain(morning, first.apply(choice), ofOtherKind);
  const isTelling = second && second.gain >= Math.max(1, cost * WORTH_NAMING);
  return isTelling ? ({ ...first.fault, ...second.fault } as Faults) : first.fault;
}
