import { type Rules, unlessOpen } from '../rule.ts';
import { close } from './closing.ts';
import { passMinutes } from './minute.ts';
import { dawn, isBankrupt } from './morning.ts';

export type DayAction =
  | { readonly type: 'tick'; readonly minutes: number }
  | { readonly type: 'holdDoor'; readonly held: boolean }
  | { readonly type: 'close' }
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
