import type { CareerAction } from '../../../sim/career/actions.ts';
import type { Career } from '../../../sim/career/career.ts';
import { CASHIER_LEVELS } from '../../../sim/career/growth/staff.ts';
import { DAY_MINUTES, HOUR, SETTINGS } from '../../../sim/career/settings.ts';
import { billsAt } from '../../../sim/career/shop/bills.ts';
import { luckOfCustomer } from '../../../sim/career/shop/customers.ts';
import { isCalled } from '../../../sim/career/shop/owner.ts';
import type { Shelf } from '../../../sim/career/shop/shelf.ts';
import { type Customer, clockMinute, patienceLeft, queueOf } from '../../../sim/career/shop/today.ts';
import { sum } from '../../../sim/career/table.ts';
import { branch } from '../../../sim/luck.ts';
import { goodsText, shopText as text } from '../../../text/career/shop.ts';
import { shellText } from '../../../text/shell.ts';
import type { Play, Question } from '../play.ts';
import type { CustomerView, ShelfView, ShopView, Spot, Tappable } from '../scene/view.ts';
import { hintsFor } from './hints.ts';

const HINT_SPOTS = { serve: 'queue', fill: 'shelf', close: 'sign' } as const;

function tappable(play: Play, label: string, action: CareerAction, question?: () => Question): Tappable {
  return { label, whyNot: play.whyNot(action), onTap: () => play.attempt(action, question?.()) };
}

function shelfView(play: Play, shelf: Shelf): ShelfView {
  const { id, items, boxed } = shelf;
  return {
    ...tappable(play, text.fill(goodsText[id].title, items, boxed), { type: 'fill', shelf: id }),
    kind: id,
    name: goodsText[id].short,
    items,
    pictured: Math.min(items, SETTINGS.shelf.pictured),
    boxed,
    tiers: { refill: 0, capacity: 0, price: 0, ...shelf.tiers },
    called: isCalled(play.career.today, id),
  };
}

function spotOf(customer: Customer, place: number): Spot {
  switch (customer.phase) {
    case 'entering':
      return { at: 'door' };
    case 'shopping':
      return { at: 'shelf', shelf: customer.shelf };
    case 'paying':
      return customer.till === null ? { at: 'queue', place } : { at: 'till', till: customer.till };
    case 'leaving':
      return { at: 'exit' };
  }
}

function customerView(play: Play, customer: Customer, place: number): CustomerView {
  const { career } = play;
  const { id, verdict } = customer;
  const patience = patienceLeft(customer, career.today.minute);
  // In tens, so that a screen reader isn't told of every minute.
  const label = text.serveOne(place + 1, Math.ceil(patience * 10) * 10);
  return {
    id,
    look: luckOfCustomer(career, id),
    name: undefined,
    spot: spotOf(customer, place),
    patience,
    carrying: customer.basket.map(({ shelf }) => shelf),
    bubble: verdict ? { kind: verdict, text: text.bubbles[verdict] } : undefined,
    serve: place < 0 ? undefined : tappable(play, label, { type: 'serve', customer: id }),
    called: isCalled(career.today, id),
  };
}

function closingQuestion(career: Career): Question {
  const bills = text.closingBills(sum(billsAt(career, clockMinute(career.today)), ([, amount]) => amount));
  const detail = career.today.minute < DAY_MINUTES ? `${text.closingEarly} ${bills}` : bills;
  return { title: text.askClose, detail, confirm: text.confirmClose };
}

function hintView(career: Career): ShopView['hint'] {
  const hint = hintsFor(career).find((timely) => timely !== 'order');
  return hint && { about: HINT_SPOTS[hint], content: text.hints[hint] };
}

/** Puts the career into the terms of its picture. */
export function shopView(play: Play, minuteMs: number): ShopView {
  const { career } = play;
  const { today } = career;
  const queue = queueOf(today);
  const door = today.closed ? 'closed' : today.doorHeld ? 'held' : 'open';
  return {
    label: text.scene,
    shopName: shellText.title,
    hour: SETTINGS.openingHour + clockMinute(today) / HOUR,
    event: today.event,
    minuteMs,
    door,
    sign: {
      ...tappable(play, text.close, { type: 'close' }, () => closingQuestion(play.career)),
      face: text.sign[door],
      prompt: text.close,
    },
    shelves: career.shelves.map((shelf) => shelfView(play, shelf)),
    customers: today.customers.map((customer) => customerView(play, customer, queue.indexOf(customer))),
    ownerAt: today.task?.kind === 'fill' ? today.task.shelf : undefined,
    helpers: CASHIER_LEVELS.slice(0, career.growth.cashiers).map((_, cashier) => branch(career.seed, -2 - cashier)),
    marketing: today.closed ? career.growth.campaign : today.campaign,
    furniture: career.growth.furniture.map((piece) => piece ?? undefined),
    places: undefined,
    displayCase: undefined,
    hint: today.closed ? undefined : hintView(career),
  };
}
