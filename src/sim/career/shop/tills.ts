import { CASHIER } from '../content/staff.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import { spouseAtTill } from '../core/town.ts';
import { callToTill, firstInLine } from './customers.ts';

/** Those who serve without being asked, at tills 1 and up: the cashiers, then a spouse. */
export function helpersAtTills(career: Career): number {
  return career.growth.cashiers + Number(spouseAtTill(career) !== null);
}

/** Whether the queue moves with no taps. */
export function isTillMinded(career: Career): boolean {
  return career.staysAtTill || career.growth.cashiers > 0 || !!career.town.spouse;
}

export function keepTillsBusy(career: Draft): void {
  const { today } = career;
  for (let till = 1; till <= helpersAtTills(career); till++) {
    const next = today.customers.every((customer) => customer.till !== till) && firstInLine(today.customers);
    if (next) callToTill(next, till, today.minute, CASHIER.serveMinutes);
  }
}
