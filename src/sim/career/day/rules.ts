import { askersDue } from '../books/askers.ts';
import { DAY_MINUTES } from '../content/settings.ts';
import type { Draft } from '../core/draft.ts';
import { type Rules, unlessOpen } from '../core/rule.ts';
import { isBankrupt } from '../shop/bills.ts';
import { isTillMinded } from '../shop/tills.ts';
import { close } from './closing.ts';
import { dawn } from './dawn.ts';
import { passMinutes } from './minute.ts';

export type DayAction =
  | { readonly type: 'tick'; readonly minutes: number }
  | { readonly type: 'holdDoor'; readonly held: boolean }
  | { readonly type: 'close' }
  /** Opens a held door, plays out the rest of the day with no taps, and closes. It stops for anyone who wants advice. */
  | { readonly type: 'rush'; readonly ignoreAskers?: boolean }
  | { readonly type: 'sleep' };

/** Those who were waiting for advice take the hint, and go. */
function holdDoor({ today }: Draft): void {
  today.doorHeld = true;
  today.askers = [];
}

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
  rush: {
    whyNot: (career) => unlessOpen(career) ?? (isTillMinded(career) ? undefined : 'noCashier'),
    apply(career, { ignoreAskers }) {
      const { today } = career;
      today.doorHeld = false;
      for (const minute of ignoreAskers ? [] : askersDue(career)) {
        passMinutes(career, today.askers.length ? 0 : minute - today.minute);
      }
      if (today.askers.length && !ignoreAskers) return;
      passMinutes(career, DAY_MINUTES - today.minute);
      holdDoor(career);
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
