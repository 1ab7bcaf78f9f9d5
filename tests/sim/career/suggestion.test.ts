import { expect, test } from 'vitest';
import { mean } from '../../../scripts/balance/statistics.ts';
import { DAY_MINUTES } from '../../../src/sim/career/content/settings.ts';
import { stockOf } from '../../../src/sim/career/core/stock.ts';
import { suggestOrders } from '../../../src/sim/career/shop/suggestion.ts';
import { after, order, plainMorning, salesOn, tick, wellRun, withCareer, withShelves } from '../../support/career.ts';

const shutDoor = { type: 'holdDoor', held: true };
const rich = withCareer(plainMorning, { balance: 50_000 });
const urged = ({ career }) => suggestOrders(career).filter((suggestion) => suggestion.urged);
const follow = (save, suggestions) =>
  after(
    save,
    suggestions.map(({ shelf, quantity }) => order(shelf, quantity)),
  );

test('short money is shared out, and following one suggestion leaves the others as they were', () => {
  const [first, ...others] = urged(plainMorning);
  expect(others).toHaveLength(2);
  expect(urged(follow(plainMorning, [first]))).toEqual(others);
  expect(follow(plainMorning, [first, ...others]).career.balance).toBeLessThan(68);
});

test('with money enough, one order lasts most days without being far too much, and no more is urged', () => {
  const stocked = follow(wellRun, urged(wellRun));
  const neverShort = withShelves(stocked, { items: 40, boxed: 999 });
  const days = Array.from({ length: 200 }, (_, seed) => salesOn(neverShort, seed));
  stocked.career.shelves.forEach((shelf, index) => {
    const wanted = days.map((sales) => sales[index]);
    expect(mean(wanted.map((count) => Number(count <= stockOf(shelf))))).toBeGreaterThan(0.8);
    expect(stockOf(shelf)).toBeLessThan(1.6 * mean(wanted));
  });
  expect(urged(stocked)).toEqual([]);
});

test('by day an order is urged only for a shelf that is running out, and never if it would come tomorrow', () => {
  const bare = (save) =>
    withCareer(save, { shelves: save.career.shelves.with(0, { ...save.career.shelves[0], items: 0 }) });
  expect(urged(bare(after(rich, [shutDoor, tick(1)]))).map(({ shelf }) => shelf)).toEqual(['novel']);
  expect(urged(bare(after(rich, [shutDoor, tick(DAY_MINUTES - 59)])))).toEqual([]);
});

test('a shop in debt is offered the smallest order', () => {
  const { career } = withCareer(plainMorning, { balance: -5 });
  expect(suggestOrders(career).map(({ quantity }) => quantity)).toEqual([1, 1, 1]);
});
