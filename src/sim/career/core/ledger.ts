import { sum, tableOf } from '../../table.ts';

export const COST_ACCOUNTS = ['purchases', 'wages', 'rent', 'utilities', 'tax', 'marketing'] as const;
/** The report gathers these under one line. */
export const OTHER_ACCOUNTS = ['event', 'upgrades', 'home', 'town'] as const;
export const ACCOUNTS = ['revenue', ...COST_ACCOUNTS, ...OTHER_ACCOUNTS] as const;

export type Account = (typeof ACCOUNTS)[number];

/** Money in is positive, and money out negative. */
export type Ledger = Readonly<Record<Account, number>>;

export const EMPTY_LEDGER: Ledger = tableOf(ACCOUNTS, () => 0);

export function profitOf(ledger: Ledger): number {
  return sum(ACCOUNTS, (account) => ledger[account]);
}
