import { CASHIER } from '../content/staff.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import { isQueuing } from '../core/today.ts';
import { spouseAtTill } from '../core/town.ts';
import { callToTill, firstInLine } from './customers.ts';

/** Those who serve without being asked, at tills 1 and up: the cashiers, then a spouse. */
export function helpersAtTills(career: Career): number {
  return career.growth.cashiers + Number(spouseAtTill(career) !== null);
}

export function keepTillsBusy(career: Draft): void {
  const { today } = career;
  for (let till = 1; till <= helpersAtTills(career); till++) {
    const next = today.customers.every((customer) => customer.till !== till) && firstInLine(today.customers);
    if (next) callToTill(next, till, today.minute, CASHIER.serveMinutes);
  }
}

/** Somebody is waiting, and nobody will come to serve them unasked. */
export function isQueueUnattended(career: Career): boolean {
  const { customers, task, waitingTasks } = career.today;
  const isServing = [task, ...waitingTasks].some((one) => one?.kind === 'serve');
  return !career.staysAtTill && !helpersAtTills(career) && !isServing && customers.some(isQueuing);
}
