import { describe, expect, test } from 'vitest';
import { perform, whyNot } from '../../../src/sim/career/actions.ts';
import { EVENTS } from '../../../src/sim/career/content/events.ts';
import { DAY_MINUTES, SETTINGS } from '../../../src/sim/career/content/settings.ts';
import { BY_HOUR } from '../../../src/sim/career/content/weeks.ts';
import { priceOf } from '../../../src/sim/career/core/shelf.ts';
import { queueOf } from '../../../src/sim/career/core/today.ts';
import { billsTonight } from '../../../src/sim/career/shop/bills.ts';
import { remember } from '../../../src/sim/career/shop/past.ts';
import { endangersBills } from '../../../src/sim/career/shop/risk.ts';
import { ratingAfter, satisfactionOf } from '../../../src/sim/career/shop/satisfaction.ts';
import { doorbell, visitorsToday } from '../../../src/sim/career/shop/traffic.ts';
import { morningsOnOffer, start, step } from '../../../src/sim/career/step.ts';
import {
  after,
  closing,
  order,
  orderItself,
  plainMorning,
  serve,
  sleep,
  tick,
  until,
  withCareer,
} from '../../support/career.ts';

const shutDoor = { type: 'holdDoor', held: true };
const novels = ({ career }) => career.shelves[0];
const withNovels = (save, change) =>
  withCareer(save, { shelves: save.career.shelves.with(0, { ...novels(save), ...change }) });
const minutesOfDay = Array.from({ length: DAY_MINUTES }, (_, index) => index + 1);

describe('stock', () => {
  test('a career opens with Rp500 and three full shelves, priced from their cost', () => {
    expect(plainMorning.career).toMatchObject({ balance: 500, rating: 2.5 });
    expect(plainMorning.career.shelves.map((shelf) => [shelf.items, shelf.boxed, priceOf(shelf)])).toEqual([
      [5, 0, 61],
      [5, 0, 99],
      [5, 0, 51],
    ]);
  });

  test('an order comes at once before opening, in an hour by day, and next morning after 21:00', () => {
    expect(novels(after(plainMorning, [order('novel', 2)])).boxed).toBe(2);
    const byDay = after(plainMorning, [shutDoor, tick(1), order('novel', 2), tick(59)]);
    expect([byDay.career.balance, novels(byDay).boxed, novels(after(byDay, [tick(1)])).boxed]).toEqual([416, 0, 2]);
    const late = after(plainMorning, [shutDoor, tick(DAY_MINUTES - 59), order('novel', 2), ...closing]);
    expect([novels(late).boxed, novels(after(late, [sleep])).boxed]).toEqual([0, 2]);
  });

  test('an order that is too dear says by how much', () => {
    expect(whyNot(plainMorning.career, order('business', 10))).toEqual({ lacks: 'money', amount: 180 });
  });

  test('a standing order tops up each morning, as far as the money goes beyond tonight’s bills', () => {
    const topUp = [{ type: 'setStandingOrder', shelf: 'novel', count: 30 }, { type: 'close' }, sleep];
    expect(novels(after(withCareer(plainMorning, { balance: 5000 }), topUp)).boxed).toBe(25);
    const { career } = after(withCareer(plainMorning, { balance: 1200 }), topUp);
    const spare = career.balance - billsTonight(career);
    expect(spare >= 0 && spare < 42).toBe(true);
  });

  test('a shelf refills itself by one an hour', () => {
    const bare = after(withNovels(plainMorning, { items: 0, boxed: 9 }), [shutDoor]);
    expect([59, 60, 600].map((minutes) => novels(after(bare, [tick(minutes)])).items)).toEqual([0, 1, 5]);
  });

  test('the warning is for stock that cannot sell in time', () => {
    const risky = ({ career }) => endangersBills(career, perform(career, order('novel', 11)).state);
    expect(risky(plainMorning)).toBe(false);
    expect(risky(after(plainMorning, [shutDoor, tick(DAY_MINUTES - 70)]))).toBe(true);
  });
});

describe('customers', () => {
  const twoWaiting = until(plainMorning, ({ today }) => queueOf(today).length === 2);
  const [first, second] = queueOf(twoWaiting.career.today);

  test('the owner does one thing at a time, in the order asked', () => {
    const asked = after(withNovels(twoWaiting, { items: 0, boxed: 9 }), [
      serve,
      { type: 'fill', shelf: 'novel' },
      serve,
    ]);
    const taskAfter = (minutes) => after(asked, [tick(minutes)]).career.today.task;
    const { serveMinutes: served, fillMinutes } = SETTINGS.owner;
    const filled = served + fillMinutes;
    expect([served - 1, served, filled - 1, filled, filled + served].map(taskAfter)).toEqual([
      { kind: 'serve', customer: first.id },
      { kind: 'fill', shelf: 'novel' },
      { kind: 'fill', shelf: 'novel' },
      { kind: 'serve', customer: second.id },
      null,
    ]);
    expect(after(asked, [tick(served)]).career.balance).toBe(500 + first.basket[0].price);
  });

  test('serving says whether nobody is waiting, or all have been called already', () => {
    const filling = after(withNovels(twoWaiting, { items: 0, boxed: 9 }), [{ type: 'fill', shelf: 'novel' }]);
    expect(whyNot(plainMorning.career, serve)).toBe('nobodyWaiting');
    expect(whyNot(after(filling, [serve, serve]).career, serve)).toBe('alreadyAsked');
  });

  test('after 100 minutes they give up, and their books go back', () => {
    const held = after(twoWaiting, [shutDoor]);
    expect(until(held, ({ today }) => today.tally.impatient).career.today.minute).toBe(first.id + 100);
    expect(after(held, closing).career.shelves.map(({ items }) => items)).toEqual([5, 5, 5]);
  });

  test.each([
    [5, {}],
    [3.5, { queued: 50 }],
    [4, { basket: [{ markup: 70 }] }],
    [4, { metEmptyShelf: true }],
    [1, { queued: 90, basket: [{ markup: 160 }] }],
  ])('a served customer gives %d after %j', (stars, visit) => {
    expect(satisfactionOf({ ...first, ...visit }, 'served')).toBe(stars);
  });

  test('those shut out count as 2.5 in the rating', () => {
    const tally = { ...plainMorning.career.today.tally, served: 1, satisfaction: 5 };
    expect(ratingAfter(3, tally)).toBeCloseTo(3.3);
    expect(ratingAfter(3, { ...tally, shutOut: 4 })).toBeCloseTo(3);
    const { report } = after(plainMorning, [{ type: 'close' }]).career;
    expect(report.tally.shutOut).toBe(minutesOfDay.filter(doorbell(plainMorning.career)).length);
  });

  test('they come as the formula says, most of all in the late afternoon', () => {
    const careers = Array.from({ length: 300 }, (_, seed) => start(seed).career);
    const arrivals = careers.flatMap((career) => minutesOfDay.filter(doorbell(career)));
    const expected = careers.reduce((total, { today }) => total + 40 * EVENTS[today.event].demand, 0);
    expect(arrivals.length / expected).toBeCloseTo(1, 1);
    const byHour = BY_HOUR.usual.map((_, hour) => arrivals.filter((at) => Math.floor(at / 60) === hour).length);
    expect(8 + byHour.indexOf(Math.max(...byHour))).toBe(17);
    expect(visitorsToday({ ...careers[0], rating: 100 })).toBe(DAY_MINUTES / 5);
  });

  test('after 22:00 each gap is twice the last, and utilities stop', () => {
    const late = Array.from({ length: 2000 }, (_, index) => index + 1).filter((minute) =>
      doorbell(plainMorning.career)(DAY_MINUTES + minute),
    );
    expect(late.slice(0, 3)).toEqual([late[0], late[0] * 3, late[0] * 7]);
    const { career } = after(plainMorning, [tick(3000), ...closing]);
    expect(career).toMatchObject({ day: 1, report: { ledger: { utilities: -70, rent: -300 } } });
  });

  test('the shop cannot close on them', () => {
    expect(whyNot(twoWaiting.career, { type: 'close' })).toBe('customersInside');
  });
});

describe('mornings', () => {
  const idleDays = (days) =>
    Array(days)
      .fill([{ type: 'close' }, sleep])
      .flat();

  test('a balance of zero is not bankrupt, and one rupiah less is', () => {
    const evening = (balance) => after(withCareer(plainMorning, { balance }), [{ type: 'close' }]);
    expect(step(evening(300), sleep).ok).toBe(true);
    expect(step(evening(299), sleep)).toEqual({ ok: false, reason: 'bankrupt' });
  });

  test('a ruined career offers its last three mornings and its last solvent one', () => {
    const ruined = after(withCareer(plainMorning, { balance: 2900 }), [
      orderItself(false),
      ...idleDays(9),
      { type: 'close' },
    ]);
    expect(whyNot(ruined.career, sleep)).toBe('bankrupt');
    const { day } = ruined.career;
    const offered = morningsOnOffer(ruined);
    expect(offered.slice(0, 3).map((morning) => morning.day)).toEqual([day, day - 1, day - 2]);
    expect(offered).toContain(ruined.lastSolvent);
    expect(ruined.lastSolvent.balance).toBeGreaterThan(600);
    const resumed = after(ruined, [{ type: 'goBack', day: day - 2 }]);
    expect(resumed.career).toEqual(offered[2]);
    expect(morningsOnOffer(resumed)[0].day).toBe(day - 2);
  });

  test('a thousand days fit in a chart that keeps the first and the latest', () => {
    let past = [];
    for (let day = 1; day <= 1000; day++) past = remember(past, { day, balance: day, rating: 3 });
    expect(past).toHaveLength(SETTINGS.pastPoints);
    expect([past[0].day, past.at(-20).day, past.at(-1).day]).toEqual([1, 981, 1000]);
  });
});
