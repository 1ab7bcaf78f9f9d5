import { expect, test } from 'vitest';
import { DAY_MINUTES } from '../../../src/sim/career/content/settings.ts';
import { stockOf } from '../../../src/sim/career/core/stock.ts';
import { demandFor } from '../../../src/sim/career/shop/forecast.ts';
import { suggestOrders } from '../../../src/sim/career/shop/suggestion.ts';
import { after, order, plainMorning, tick, withCareer } from '../../support/career.ts';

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

test('with money enough, one order covers the day, and no more is urged', () => {
  const stocked = follow(rich, urged(rich));
  for (const shelf of stocked.career.shelves) {
    expect(stockOf(shelf)).toBe(Math.ceil(demandFor(stocked.career, shelf, 0) * 1.3));
  }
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
