import { sum } from '../../table.ts';
import { campaignAt } from '../content/campaigns.ts';
import { DAY_MINUTES, HOUR, SETTINGS } from '../content/settings.ts';
import { CASHIER } from '../content/staff.ts';
import type { Career } from '../core/career.ts';
import { sectionsBuilt } from '../core/growth.ts';
import type { Account } from '../core/ledger.ts';
import { shedRent } from './storeroom.ts';

const { bills: BILLS } = SETTINGS;

export type Bill = readonly [account: Account, amount: number];

export function taxOn(revenue: number): number {
  return Math.round((revenue * BILLS.taxPercent) / 100);
}

/** What closing after so many minutes costs, with the revenue as it stands. */
export function billsAt(career: Career, minutesOpen: number): Bill[] {
  return [
    ['wages', career.today.cashiersOwed * CASHIER.wage],
    ['rent', BILLS.rent + BILLS.rentPerSection * sectionsBuilt(career) + shedRent(career)],
    ['marketing', campaignAt(career.today.campaign).price],
    ['utilities', Math.round((minutesOpen * BILLS.utilitiesPerHour) / HOUR)],
    ['tax', taxOn(career.ledger.revenue)],
  ];
}

/** For a full day. Nothing is due once the shop has closed. */
export function billsTonight(career: Career): number {
  return career.today.closed ? 0 : sum(billsAt(career, DAY_MINUTES), ([, amount]) => amount);
}

/** What a day costs even if nothing is sold. */
export function fixedBills(career: Career): number {
  return sum(billsAt(career, DAY_MINUTES), ([account, amount]) => (account === 'tax' ? 0 : amount));
}

/** The one test of bankruptcy. It is put when the player asks for a new day. */
export function isBankrupt(career: Career): boolean {
  return career.balance < 0;
}

/** What is left once tomorrow's bills, and as much again for the morning's stock, are put by. */
export function spareMoney(career: Career): number {
  return career.balance - SETTINGS.mornings.solventNights * fixedBills(career);
}
