import { DAY_MINUTES } from '../content/settings.ts';
import { type Rules, unlessOpen } from '../core/rule.ts';
import { isBankrupt } from '../shop/bills.ts';
import { helpersAtTills } from '../shop/tills.ts';
import { close } from './closing.ts';
import { dawn } from './dawn.ts';
import { passMinutes } from './minute.ts';

export type DayAction =
  | { readonly type: 'tick'; readonly minutes: number }
  | { readonly type: 'holdDoor'; readonly held: boolean }
  | { readonly type: 'close' }
  /** Opens a held door, plays out the rest of the day with no taps, and closes. */
  | { readonly type: 'rush' }
  | { readonly type: 'sleep' };

export const dayRules: Rules<DayAction> = {
  tick: { whyNot: unlessOpen, apply: (career, { minutes }) => passMinutes(career, minutes) },
  holdDoor: {
    whyNot: unlessOpen,
    apply(career, { held }) {
      career.today.doorHeld = held;
    },
  },
  close: {
    whyNot: (career) => unlessOpen(career) ?? (career.today.customers.length ? 'customersInside' : undefined),
    apply: close,
  },
  rush: {
    whyNot: (career) => unlessOpen(career) ?? (helpersAtTills(career) ? undefined : 'noCashier'),
    apply(career) {
      career.today.doorHeld = false;
      passMinutes(career, DAY_MINUTES - career.today.minute);
      career.today.doorHeld = true;
      while (career.today.customers.length) passMinutes(career, 1);
      close(career);
    },
  },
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
