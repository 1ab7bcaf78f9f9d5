import { clearAwayBoxes } from '../books/boxes.ts';
import { shelveTitlesFromHiddenPlaces } from '../books/study.ts';
import { widenTable } from '../books/table.ts';
import { findWishUnderTheDoor } from '../books/wish-list.ts';
import { EVENTS } from '../content/events.ts';
import { SETTINGS } from '../content/settings.ts';
import { type Draft, draftDay, earn } from '../core/draft.ts';
import { unpack } from '../core/stock.ts';
import { newDay } from '../core/today.ts';
import { turnTheYear } from '../goals/year-end.ts';
import { countTheReaders } from '../growth/openings.ts';
import { sellEditions } from '../home/bindery.ts';
import { wakeRested } from '../home/rest.ts';
import { bringUpOre, makePaper } from '../mine/spirits.ts';
import { openTheMail } from '../paper/deals.ts';
import { printThePaper } from '../paper/headlines.ts';
import { rememberTheMarket } from '../paper/market.ts';
import { takeDelivery } from '../shop/orders.ts';
import { orderItself } from '../shop/restock.ts';
import { moveIn } from '../town/houses.ts';
import { takeSpecialOrders } from '../town/special-orders.ts';
import { hearFromGardens } from '../villages/gardens.ts';
import { returnFromTrip } from '../villages/trips.ts';

/** Customers, baskets, queues and tills all belong to the day, and go with it. */
function clearTheFloor(career: Draft): void {
  career.today = draftDay(newDay(career.seed, career.day, career.growth));
}

function forgetTheLastNight(career: Draft): void {
  career.overnight = [];
}

function takeInDeliveries(career: Draft): void {
  for (const shelf of career.shelves) takeDelivery(career, shelf);
}

function settleTheEvent(career: Draft): void {
  earn(career, 'event', EVENTS[career.today.event].cash);
}

function takeUpTheDefaults(career: Draft): void {
  if (career.day !== SETTINGS.defaultsFromDay) return;
  career.staysAtTill ||= !career.hintsFollowed.includes('till');
  career.ordersItself ||= !career.hintsFollowed.includes('standing');
}

function fillTheShelves(career: Draft): void {
  if (career.staysAtTill) for (const shelf of career.shelves) unpack(shelf);
}

const MORNING: readonly ((career: Draft) => void)[] = [
  rememberTheMarket,
  clearTheFloor,
  forgetTheLastNight,
  clearAwayBoxes,
  shelveTitlesFromHiddenPlaces,
  widenTable,
  findWishUnderTheDoor,
  wakeRested,
  returnFromTrip,
  bringUpOre,
  makePaper,
  sellEditions,
  takeSpecialOrders,
  moveIn,
  takeInDeliveries,
  settleTheEvent,
  turnTheYear,
  hearFromGardens,
  printThePaper,
  countTheReaders,
  openTheMail,
  takeUpTheDefaults,
  orderItself,
  fillTheShelves,
];

export function dawn(career: Draft): void {
  career.happened.push({ kind: 'dawned' });
  for (const chore of MORNING) chore(career);
}
