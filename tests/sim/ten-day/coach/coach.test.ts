import fc from 'fast-check';
import { expect, test } from 'vitest';
import { morningsAfter } from '../../../../scripts/coach/expectation.ts';
import { ampleRow, shortfallRow, wasteRow } from '../../../../scripts/coach/induction.ts';
import { BOOK_IDS, countBooks, perBook } from '../../../../src/sim/ten-day/books.ts';
import { costOf, NO_BOOKS, playDay } from '../../../../src/sim/ten-day/coach/choice.ts';
import { advise, worthOf } from '../../../../src/sim/ten-day/coach/coach.ts';
import { MARKS, THE_END } from '../../../../src/sim/ten-day/coach/outlook.ts';
import { OUTLOOKS } from '../../../../src/sim/ten-day/coach/outlooks.ts';
import { allAtOnce } from '../../../../src/sim/ten-day/coach/thinking.ts';
import { newRun } from '../../../../src/sim/ten-day/run.ts';
import { anySeed } from '../../../support/ten-day.ts';

const adviceFor = (position) => allAtOnce(advise(position));
const books = (novel, business, kids) => ({ novel, business, kids });
const anyBooks = (max) => fc.record(perBook(() => fc.nat(max)));
const anyMarkup = fc.integer({ min: 5, max: 160 });
const anyPosition = fc.record({
  day: fc.integer({ min: 1, max: 10 }),
  cash: fc.oneof(fc.integer({ min: -90, max: 700 }), fc.nat(9000)),
  reputation: fc.nat(100),
  stock: fc.oneof(anyBooks(3), anyBooks(40)),
});

test('day 1 calls for 5/4/5 at markup 75, and is worth Rp11.633', () => {
  const advice = adviceFor(newRun(1));
  expect(advice).toMatchObject({ order: books(5, 4, 5), markup: 75 });
  expect(Math.round(advice.worth)).toBe(11_633);
});

test('day 10, at reputation 95 with empty shelves, calls for 5/4/5 at 65, and is worth Rp1.130', () => {
  const advice = adviceFor({ day: 10, cash: 5000, reputation: 95, stock: NO_BOOKS });
  expect(advice).toMatchObject({ order: books(5, 4, 5), markup: 65 });
  expect(Math.round(advice.worth)).toBe(1130);
});

test('with no book and no cash for one, the shop stays closed', () => {
  const advice = adviceFor({ day: 4, cash: 34, reputation: 50, stock: NO_BOOKS });
  expect(advice).toEqual({ order: NO_BOOKS, markup: undefined, worth: expect.closeTo(0, 0) });
});

test('the advice is affordable, and one book fewer would be worse', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const advice = adviceFor(position);
      expect(costOf(advice.order)).toBeLessThanOrEqual(Math.max(0, position.cash));
      expect(worthOf(position, advice)).toBe(advice.worth);
      for (const book of BOOK_IDS.filter((title) => advice.order[title])) {
        const order = { ...advice.order, [book]: advice.order[book] - 1 };
        expect(worthOf(position, { ...advice, order })).toBeLessThan(advice.worth);
      }
    }),
  );
});

test('no affordable choice near the advice, or far from it, is worth a rupiah more', () => {
  fc.assert(
    fc.property(anyPosition, anyMarkup, (position, farMarkup) => {
      const advice = adviceFor(position);
      const near = [-1, 0, 1].map((by) => Math.min(160, Math.max(5, (advice.markup ?? 160) + by)));
      const orders = Array.from({ length: 7 ** 3 }, (_, at) => perBook((_, place) => Math.floor(at / 7 ** place) % 7));
      const worths = orders
        .filter((order) => costOf(order) <= Math.max(0, position.cash))
        .flatMap((order) => [...near, farMarkup].map((markup) => worthOf(position, { order, markup })));
      expect(Math.max(...worths)).toBeLessThan(advice.worth + 1);
    }),
    { numRuns: 40 },
  );
});

test('the advice is the same whatever luck is to come', () => {
  fc.assert(
    fc.property(anyPosition, anySeed, anySeed, (position, one, other) => {
      expect(adviceFor({ ...newRun(one), ...position })).toEqual(adviceFor({ ...newRun(other), ...position }));
    }),
    { numRuns: 30 },
  );
});

test('a last day is worth what it earns on average when played', () => {
  const choice = { order: books(4, 2, 6), markup: 90 };
  const morning = (seed) => ({ ...newRun(seed), day: 10 });
  const gains = Array.from({ length: 40_000 }, (_, seed) => playDay(morning(seed), choice).cash - 1500);
  const mean = gains.reduce((sum, gain) => sum + gain) / gains.length;
  // A day's gain varies by about Rp350, so this is three standard errors.
  expect(Math.abs(mean - worthOf(morning(0), choice))).toBeLessThan(5);
});

test('on day 9, the table is within Rp40 of searching every day 10 that can follow', () => {
  const anyDayNine = anyPosition.map((position) => ({ ...position, day: 9 }));
  fc.assert(
    fc.property(anyDayNine, (position) => {
      fc.pre(position.cash >= 35 || countBooks(position.stock) > 0);
      const advice = adviceFor(position);
      const searched = [...morningsAfter(position, advice)].reduce(
        (sum, { position: next, chance }) => sum + chance * (next.cash - position.cash + adviceFor(next).worth),
        0,
      );
      expect(Math.abs(searched - advice.worth)).toBeLessThan(40);
    }),
    { numRuns: 12 },
  );
});

// Every reputation of `ample`, and the other rows at one mark a day: all of them take too long for a test.
test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])('the outlook of day %i is what the rules give', (day) => {
  const tomorrow = OUTLOOKS[day + 1] ?? THE_END;
  const at = day % MARKS.length;
  expect(OUTLOOKS[day].ample).toEqual(ampleRow(tomorrow));
  expect(OUTLOOKS[day].shortfall[at]).toEqual(shortfallRow(tomorrow, MARKS[at]));
  for (const book of BOOK_IDS) expect(OUTLOOKS[day].waste[book][at]).toEqual(wasteRow(tomorrow, book, MARKS[at]));
});
