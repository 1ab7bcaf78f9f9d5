import { type Rules, unlessOpen } from '../core/rule.ts';
import { isBankrupt } from '../shop/bills.ts';
import { close } from './closing.ts';
import { dawn } from './dawn.ts';
import { holdDoor, hurry } from './hurry.ts';
import { passMinutes } from './minute.ts';

export type DayAction =
  | { readonly type: 'tick'; readonly minutes: number }
  | { readonly type: 'holdDoor'; readonly held: boolean }
  | { readonly type: 'close' }
  /** Until the owner is needed, or for so many minutes of the way there. */
  | { readonly type: 'hurry'; readonly minutes?: number }
  | { readonly type: 'sleep' };

export const dayRules: Rules<DayAction> = {
  tick: { whyNot: unlessOpen, apply: (career, { minutes }) => passMinutes(career, minutes) },
  holdDoor: {
    whyNot: unlessOpen,
    apply(career, { held }) {
      if (held) holdDoor(career);
      else career.today.doorHeld = false;
    },
  },
  close: {
    whyNot(career) {
      const { customers, askers } = career.today;
      if (customers.length) return 'customersInside';
      return askers.length ? 'askersWaiting' : unlessOpen(career);
    },
    apply: close,
  },
  hurry: { whyNot: unlessOpen, apply: (career, { minutes = Infinity }) => hurry(career, minutes) },
  sleep: {
    whyNot(career) {
      if (!career.today.closed) return 'stillOpen';
      return isBankrupt(career) ? 'bankrupt' : undefined;
    },
    apply(career) {
      career.day += 1;
      dawn(career);
    },
  },
};
