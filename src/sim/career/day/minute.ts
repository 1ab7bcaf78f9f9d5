import { askersDue, welcomeAsker } from '../books/askers.ts';
import { nameTheBook } from '../books/table.ts';
import { DAY_MINUTES } from '../content/settings.ts';
import type { Draft } from '../core/draft.ts';
import { refillForAMinute } from '../core/stock.ts';
import { offerWaresAtTill } from '../home/display-case.ts';
import { isDueToPay, shutOut, stays, welcome } from '../shop/customers.ts';
import { takeDelivery } from '../shop/orders.ts';
import { keepOwnerBusy } from '../shop/owner.ts';
import { orderItself } from '../shop/restock.ts';
import { keepTillsBusy } from '../shop/tills.ts';
import { doorbell } from '../shop/traffic.ts';

/** Each minute is the same whether it passes alone or among many, so speed changes nothing. */
export function passMinutes(career: Draft, minutes: number, mustStop?: () => boolean): void {
  const { today } = career;
  const rings = doorbell(career);
  const due = askersDue(career);
  for (let passed = 0; passed < minutes; passed++) {
    const now = ++today.minute;
    for (const shelf of career.shelves) {
      takeDelivery(career, shelf, now);
      refillForAMinute(shelf);
    }
    orderItself(career);
    for (const customer of today.customers) {
      if (!isDueToPay(customer, now)) continue;
      offerWaresAtTill(career, customer.id);
      nameTheBook(career, customer);
    }
    today.customers = today.customers.filter((customer) => stays(career, customer));
    if (rings(now)) {
      if (!today.doorHeld) welcome(career);
      else if (now <= DAY_MINUTES) shutOut(career);
    }
    if (due.includes(now) && !today.doorHeld) welcomeAsker(career);
    keepOwnerBusy(career);
    keepTillsBusy(career);
    if (mustStop?.()) return;
  }
}
