import type { Career } from '../career.ts';
import { type Draft, draftDay, earn } from '../draft.ts';
import { wakeRested } from '../home/rest.ts';
import { moveIn } from '../town/houses.ts';
import { bringUpOre } from '../town/mine/spirits.ts';
import { takeSpecialOrders } from '../town/regulars.ts';
import { returnFromTrip } from '../town/trips.ts';
import { EVENTS } from './events.ts';
import { placeStandingOrders, receive } from './orders.ts';
import { newDay } from './today.ts';

/** The one test of bankruptcy. It is put when the player asks for a new day. */
export function isBankrupt(career: Career): boolean {
  return career.balance < 0;
}

/** Customers, baskets, queues and tills all belong to the day, and go with it. */
function clearTheFloor(career: Draft): void {
  career.today = draftDay(newDay(career.seed, career.day, career.growth));
}

function forgetTheLastNight(career: Draft): void {
  career.overnight = [];
}

function takeInDeliveries(career: Draft): void {
  for (const shelf of career.shelves) if (receive(shelf, () => true)) career.today.lastDelivery = 0;
}

function settleTheEvent(career: Draft): void {
  earn(career, 'event', EVENTS[career.today.event].cash);
}

const MORNING: readonly ((career: Draft) => void)[] = [
  clearTheFloor,
  forgetTheLastNight,
  wakeRested,
  returnFromTrip,
  bringUpOre,
  takeSpecialOrders,
  moveIn,
  takeInDeliveries,
  settleTheEvent,
  placeStandingOrders,
];

export function dawn(career: Draft): void {
  for (const chore of MORNING) chore(career);
}
