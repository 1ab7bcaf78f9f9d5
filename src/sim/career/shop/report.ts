import { sum } from '../../table.ts';
import type { ShelfId } from '../content/goods.ts';
import { COST_ACCOUNTS, type Ledger, OTHER_ACCOUNTS, profitOf } from '../core/ledger.ts';
import type { Tally } from '../core/today.ts';
import { customersIn } from './satisfaction.ts';

export const RECKONINGS = ['prices', 'table', 'deal', 'tooCheap', 'tooDear', 'bareTable', 'overstock'] as const;

/** The most that the owner's own choices gained or missed in a day. */
export interface Reckoning {
  readonly kind: (typeof RECKONINGS)[number];
  readonly amount: number;
  readonly shelf: ShelfId | null;
}

export const LOSSES = ['soldOut', 'slowRefill', 'understaffed', 'slowTill', 'shutOut', 'dear'] as const;

/** What cost the most sales, and how many. */
export interface Loss {
  readonly cause: (typeof LOSSES)[number];
  readonly count: number;
}

/** Written at closing, and never changed. */
export interface Report {
  readonly day: number;
  readonly tally: Tally;
  readonly ledger: Ledger;
  readonly levelBefore: number;
  readonly ratingBefore: number;
  readonly rating: number;
  readonly balance: number;
  readonly loss: Loss | null;
  readonly reckoning: Reckoning | null;
}

interface Line {
  readonly id: string;
  readonly unit: 'people' | 'stars' | 'rupiah';
  of(report: Report): number;
}

/** The report's blocks and lines, in the order that they are revealed. */
export const REPORT = [
  {
    id: 'customers',
    lines: [
      { id: 'served', unit: 'people', of: ({ tally }) => tally.served },
      { id: 'lost', unit: 'people', of: ({ tally }) => customersIn(tally) - tally.served },
      { id: 'stockOuts', unit: 'people', of: ({ tally }) => tally.stockOuts },
      { id: 'total', unit: 'people', of: ({ tally }) => customersIn(tally) },
    ],
  },
  { id: 'shop', lines: [{ id: 'rating', unit: 'stars', of: ({ rating }) => rating }] },
  {
    id: 'takings',
    lines: [
      ...(['revenue', ...COST_ACCOUNTS] as const).map(
        (id) => ({ id, unit: 'rupiah', of: ({ ledger }: Report) => ledger[id] }) as const,
      ),
      { id: 'other', unit: 'rupiah', of: ({ ledger }) => sum(OTHER_ACCOUNTS, (account) => ledger[account]) },
    ],
  },
  {
    id: 'result',
    lines: [
      { id: 'expenses', unit: 'rupiah', of: ({ ledger }) => profitOf(ledger) - ledger.revenue },
      { id: 'profit', unit: 'rupiah', of: ({ ledger }) => profitOf(ledger) },
      { id: 'balance', unit: 'rupiah', of: ({ balance }) => balance },
    ],
  },
] as const satisfies readonly { id: string; lines: readonly Line[] }[];

export type ReportLine = (typeof REPORT)[number]['lines'][number];
