import { expect, test } from 'vitest';
import { CAREFUL, live } from '../../../scripts/balance/players.ts';
import { whyNot } from '../../../src/sim/career/actions.ts';
import { CAMPAIGNS } from '../../../src/sim/career/content/campaigns.ts';
import { FURNITURE } from '../../../src/sim/career/content/furniture.ts';
import { DAY_MINUTES, SETTINGS } from '../../../src/sim/career/content/settings.ts';
import { capacityOf, priceOf, refillPerHour } from '../../../src/sim/career/core/shelf.ts';
import { stockOf } from '../../../src/sim/career/core/stock.ts';
import { hasAchieved, progressOf } from '../../../src/sim/career/goals/achievements.ts';
import { openedByLevel, openedThisMorning } from '../../../src/sim/career/growth/openings.ts';
import { demandFor } from '../../../src/sim/career/shop/forecast.ts';
import { customersIn } from '../../../src/sim/career/shop/satisfaction.ts';
import { visitorsToday, visitorsWasted } from '../../../src/sim/career/shop/traffic.ts';
import { sum } from '../../../src/sim/table.ts';
import {
  after,
  closing,
  onDay,
  order,
  orderItself,
  plainMorning,
  rush,
  salesOn,
  sleep,
  tick,
  until,
  wellRun,
  withCareer,
  withShelves,
} from '../../support/career.ts';

const rich = withCareer(plainMorning, { balance: 50_000, growth: { ...plainMorning.career.growth, level: 10 } });
const renowned = withCareer(rich, { day: 50, books: { ...rich.career.books, loyalReaders: 999 } });
const upgrade = (id) => ({ type: 'upgrade', shelf: 'novel', upgrade: id });
const place = (piece, at) => ({ type: 'placePiece', piece, place: at });
const hire = { type: 'hire' };
const bread = { type: 'buildSection', section: 'bread' };
const close = { type: 'close' };

test('the level rises at closing while the balance reaches level × Rp1.000, and never falls', () => {
  const closingWith = (balance) => after(withCareer(plainMorning, { balance: balance + 300 }), [close]);
  expect([999, 1000, 3500].map((balance) => closingWith(balance).career.growth.level)).toEqual([1, 2, 4]);
  expect(after(closingWith(1000), [sleep, close]).career.growth.level).toBe(2);
});

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])('level %i opens something', (level) => {
  expect(openedByLevel(renowned.career, level - 1, level)).not.toEqual([]);
});

test('what a late level opens waits for its day, and is announced then and not before', () => {
  const { career } = onDay(rich, FURNITURE.gramophone.day - 1);
  expect(openedByLevel(career, 8, 9)).toEqual([]);
  expect(whyNot(career, place('gramophone', 0))).toEqual({ lacks: 'days', amount: 1 });
  const next = { ...career, day: career.day + 1 };
  expect(openedThisMorning(next)).toMatchObject([{ kind: 'piece', id: 'gramophone' }]);
  expect(whyNot(next, place('gramophone', 0))).toBeUndefined();
});

test('a dearer display waits for loyal readers', () => {
  expect(whyNot(after(rich, [upgrade('price')]).career, upgrade('price'))).toMatchObject({ lacks: 'loyalReaders' });
});

test.each([
  ['refill', refillPerHour, 1300, 3.375],
  ['capacity', capacityOf, 2600, 40],
  ['price', priceOf, 1950, 76],
])('three tiers of %s, each three times the price of the last', (id, read, cost, value) => {
  const { career } = after(renowned, Array(3).fill(upgrade(id)));
  expect([50_000 - career.balance, read(career.shelves[0])]).toEqual([cost, value]);
  expect(whyNot(career, upgrade(id))).toBe('nothingHigher');
  expect(demandFor(career, career.shelves[0], 0)).toBe(demandFor(renowned.career, renowned.career.shelves[0], 0));
});

test('what cannot be bought says what it lacks', () => {
  expect(whyNot(plainMorning.career, bread)).toEqual({ lacks: 'level', amount: 3 });
  expect(whyNot({ ...rich.career, balance: 450 }, bread)).toEqual({ lacks: 'money', amount: 50 });
  expect(whyNot(after(rich, [hire, hire]).career, hire)).toBe('tillsFull');
});

test('a section draws more visitors, and about four buyers in ten take bread', () => {
  const built = after(rich, [bread, hire, hire]);
  expect(visitorsToday(built.career) / visitorsToday(rich.career)).toBeCloseTo(1 + SETTINGS.visitors.perSection);
  const shelves = built.career.shelves.map((shelf) => ({ ...shelf, boxed: 999, tiers: { refill: 3, capacity: 3 } }));
  const days = Array(20).fill([rush, sleep]).flat();
  const { career } = after(withCareer(built, { shelves }), days);
  expect((999 - stockOf(career.shelves[3])) / career.growth.totals.served).toBeCloseTo(0.4, 1);
});

test('a cashier serves unasked, and is owed the day’s wage even if let go', () => {
  const { career } = after(rich, [hire, tick(200), { type: 'letGo' }, ...closing]);
  expect(career.report.tally.served).toBeGreaterThan(0);
  expect(career.report.ledger.wages).toBe(-100);
  expect(after(rich, [hire, { type: 'letGo' }, close]).career.report.ledger.wages).toBe(0);
});

test('a campaign chosen before opening runs today, and one chosen later from tomorrow', () => {
  const flyers = { type: 'setCampaign', campaign: 1 };
  const early = after(rich, [flyers]);
  expect(visitorsToday(early.career) / visitorsToday(rich.career)).toBeCloseTo(CAMPAIGNS[1].visitors);
  expect(after(early, [tick(1), { ...flyers, campaign: 0 }, ...closing]).career.report.ledger.marketing).toBe(
    -CAMPAIGNS[1].price,
  );
  const late = after(rich, [tick(1), flyers, ...closing]);
  expect([late.career.report.ledger.marketing, after(late, [sleep]).career.today.campaign]).toEqual([0, 1]);
  expect([visitorsWasted(rich.career, 3), visitorsWasted({ ...rich.career, rating: 12 }, 3) > 0]).toEqual([0, true]);
});

test('furniture is paid for once, and swaps places when moved', () => {
  const furnished = after(rich, [place('chair', 0), place('plant', 0), place('plant', 4), place('chair', 4)]);
  expect(furnished.career.growth.furniture).toEqual([null, 'plant', null, null, 'chair', null, null]);
  expect(furnished.career.balance).toBe(50_000 - 600);
});

test('the chair brings the 2% more buyers that its card promises', () => {
  const stocked = withShelves(wellRun, { items: 40, boxed: 999 });
  const seeds = Array.from({ length: 400 }, (_, seed) => seed);
  const soldBy = (save) =>
    sum(
      seeds.flatMap((seed) => salesOn(save, seed)),
      (count) => count,
    );
  expect(soldBy(after(stocked, [place('chair', 0)])) / soldBy(stocked)).toBeCloseTo(1.02, 2);
});

test('hurrying to the close is the same as watching', () => {
  const staffed = after(rich, [hire, order('novel', 20), tick(100), order('kids', 9)]);
  const lastCall = after(staffed, [tick(DAY_MINUTES - 100), { type: 'holdDoor', held: true }]);
  const emptied = until(lastCall, ({ today }) => !today.customers.length);
  expect(after(staffed, [rush])).toEqual(after(emptied, [close]));
});

test('a grown shop runs well with no taps at all', () => {
  const { career } = live(CAREFUL, 1, 30);
  const grown = withCareer(rich, { ...career, growth: { ...career.growth, cashiers: 2 } });
  const automate = career.shelves.flatMap(({ id: shelf, tiers: { refill = 0, capacity = 0 } }) => [
    { type: 'setStandingOrder', shelf, count: 65 },
    ...Array(3 - refill).fill({ ...upgrade('refill'), shelf }),
    ...Array(3 - capacity).fill({ ...upgrade('capacity'), shelf }),
  ]);
  const week = Array(7).fill([sleep, rush]).flat();
  const { report } = after(grown, [
    orderItself(true),
    { type: 'stayAtTill', stays: true },
    ...automate,
    ...week,
  ]).career;
  expect(report.tally.served / customersIn(report.tally)).toBeGreaterThan(0.7);
  expect(report.rating).toBeGreaterThan(4);
});

test('an achievement shows its progress, and once earned is kept', () => {
  expect(progressOf(after(rich, [hire]).career, 'team')).toBe(1);
  expect(hasAchieved(after(rich, [hire, hire, { type: 'letGo' }]).career, 'team')).toBe(true);
});
