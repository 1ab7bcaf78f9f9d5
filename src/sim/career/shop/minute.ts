import type { Draft } from '../draft.ts';
import { DAY_MINUTES } from '../settings.ts';
import { stays, welcome } from './customers.ts';
import { receive } from './orders.ts';
import { keepOwnerBusy } from './owner.ts';
import { refillForAMinute } from './shelf.ts';
import { keepTillsBusy } from './tills.ts';
import { doorbell } from './traffic.ts';

export function shutOut({ today }: Draft): void {
  today.tally = { ...today.tally, shutOut: today.tally.shutOut + 1 };
}

/** Each minute is the same whether it passes alone or among many, so speed changes nothing. */
export function passMinutes(career: Draft, minutes: number): void {
  const { today } = career;
  const rings = doorbell(career);
  for (let passed = 0; passed < minutes; passed++) {
    const now = ++today.minute;
    for (const shelf of career.shelves) {
      if (shelf.onTheWay.length && receive(shelf, ({ due }) => due === now)) today.lastDelivery = now;
      refillForAMinute(shelf);
    }
    today.customers = today.customers.filter((customer) => stays(career, customer));
    if (rings(now)) {
      if (!today.doorHeld) welcome(career);
      else if (now <= DAY_MINUTES) shutOut(career);
    }
    keepOwnerBusy(career);
    keepTillsBusy(career);
  }
}
