import fc from 'fast-check';
import { expect, test } from 'vitest';
import { perBook } from '../../../../src/sim/ten-day/books.ts';
import { openingOf } from '../../../../src/sim/ten-day/challenge/opening.ts';
import { choicesOf, NO_BOOKS, playDay } from '../../../../src/sim/ten-day/coach/choice.ts';
import { playAsCoach } from '../../../../src/sim/ten-day/coach/coach.ts';
import { review } from '../../../../src/sim/ten-day/coach/review.ts';
import { allAtOnce } from '../../../../src/sim/ten-day/coach/thinking.ts';
import { costOfAll } from '../../../../src/sim/ten-day/coach/verdict.ts';
import { newRun } from '../../../../src/sim/ten-day/run.ts';
import { start } from '../../../../src/sim/ten-day/step.ts';
import { afterSkippingRefusals, anyActions, anySeed, skips } from '../../../support/ten-day.ts';

const reviewOf = (opening, choices) => allAtOnce(review(opening, choices));
const choose = (novel, business, kids, markup) => ({ order: { novel, business, kids }, markup });
const namesOf = (verdict) => verdict.map?.(({ kind, books }) => [kind, ...books].join(' ')) ?? verdict;
const anyOpening = fc.oneof(anySeed.map(newRun), fc.nat(40_000).map(openingOf));

test('for any run, best play less decisions plus luck is the true profit, to the rupiah', () => {
  fc.assert(
    fc.property(anyOpening, anyActions, (opening, actions) => {
      const { run } = afterSkippingRefusals({ ...start(0), run: opening }, [...actions, ...skips(10)]);
      const { days, best, decisions, luck, profit, skill, lessons } = reviewOf(opening, choicesOf(run));
      expect(profit).toBe(run.cash - opening.cash);
      expect(best - decisions + luck).toBe(profit);
      expect(days.reduce((sum, day) => sum + day.cost, 0)).toBe(decisions);
      expect(costOfAll(lessons)).toBe(decisions);
      expect([best, luck, skill, ...days.map((day) => day.cost)].every(Number.isInteger)).toBe(true);
      for (const { morning, choice, sales, wanted } of days.filter((day) => day.sales)) {
        expect(sales.sold).toEqual(perBook((book) => Math.min(wanted[book], morning.stock[book] + choice.order[book])));
      }
      expect(days.flatMap((day) => day.sales ?? [])).toEqual(run.log.filter((entry) => entry.kind === 'opened'));
    }),
    { numRuns: 40 },
  );
});

test("the coach's own run scores 100, whatever its luck", () => {
  fc.assert(
    fc.property(anyOpening, (opening) => {
      const { days, skill, lessons } = reviewOf(opening, choicesOf(allAtOnce(playAsCoach(opening)).pop()));
      expect([skill, lessons]).toEqual([100, []]);
      expect(days.map((day) => [day.verdict, day.profit])).toEqual(days.map((day) => ['best', day.coachProfit]));
    }),
    { numRuns: 10 },
  );
});

test('a shop that never opens has had no luck, and scores 0', () => {
  const closed = Array(10).fill({ order: NO_BOOKS, markup: undefined });
  const { luck, skill } = reviewOf(newRun(7), closed);
  expect(Math.abs(luck)).toBeLessThanOrEqual(5);
  expect(skill).toBe(0);
});

test('what a day cost is the same on any luck', () => {
  const costs = [1, 2, 3, 4].map((seed) => reviewOf(newRun(seed), [choose(3, 3, 3, 45)]).days[0].cost);
  expect(costs[0]).toBeGreaterThan(0);
  expect(new Set(costs).size).toBe(1);
});

test.each([
  [choose(5, 4, 5, 75), 'best'],
  [choose(10, 10, 10, 75), 'asGood'],
  [choose(5, 4, 5, 30), ['tooCheap']],
  [choose(5, 4, 5, 130), ['tooDear']],
  [choose(1, 4, 5, 75), ['soldOut novel']],
  [choose(5, 4, 4, 75), ['thin kids']],
  [choose(5, 0, 5, 75), ['unstocked business']],
  [choose(0, 0, 5, 75), ['unstocked novel business']],
  [choose(2, 4, 5, 30), ['tooCheap', 'soldOut novel']],
  [choose(5, 0, 5, 120), ['unstocked business', 'tooDear']],
  [choose(0, 22, 0, 160), ['hoarded business', 'tooDear']],
  [choose(0, 0, 0, undefined), ['closed']],
])('on day 1, %j is judged %j', (choice, verdict) => {
  const [day] = reviewOf(newRun(7), [choice]).days;
  expect(namesOf(day.verdict)).toEqual(verdict);
  expect(day.cost > 0).toBe(Array.isArray(verdict));
});

test('books that cannot sell by the end cost what was paid for them', () => {
  const lastDay = { ...newRun(7), day: 10 };
  const [some, more] = [10, 12].map((kids) => reviewOf(lastDay, [choose(4, 3, kids, 70)]).days[0]);
  expect(namesOf(more.verdict)[0]).toBe('tooLate kids');
  expect(more.cost - some.cost).toBe(2 * 35);
});

test('a day of more than 30 copies is played again in full', () => {
  expect(playDay(newRun(7), choose(0, 0, 40, undefined)).stock.kids).toBe(40);
});
