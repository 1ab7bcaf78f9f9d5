import { expect, test } from 'vitest';
import { perBook } from '../../../src/sim/ten-day/books.ts';
import { EVENT_IDS } from '../../../src/sim/ten-day/events.ts';
import { luckOfDay, sellForADay } from '../../../src/sim/ten-day/sales.ts';
import { start } from '../../../src/sim/ten-day/step.ts';
import { fixture } from '../../support/fixtures.ts';
import { after } from '../../support/ten-day.ts';

const books = (counts) => perBook((_, index) => counts[index]);

test.each(fixture('open-shop.json'))('worked day: $name', ({ before, markup, event, noise, after: expected }) => {
  const { sold, revenue, stock, ...figures } = expected;
  expect(sellForADay({ ...before, stock: books(before.stock) }, markup, { event, noise: books(noise) })).toEqual({
    sold: books(sold),
    revenue,
    shop: { ...figures, stock: books(stock) },
  });
});

test('a seed means the same game in every release', () => {
  const { seed, actions, luck, run } = fixture('recorded-run.json');
  expect(luck.map((_, index) => luckOfDay(seed, index + 1))).toEqual(luck);
  expect(after(start(seed), actions).run).toEqual(run);
});

test.each([
  ['neighbouring seeds', (seed) => [luckOfDay(seed, 1), luckOfDay(seed + 1, 1)]],
  ['neighbouring days', (seed) => [luckOfDay(seed, 1), luckOfDay(seed, 2)]],
  ['a day and the next seed’s day before', (seed) => [luckOfDay(seed, 2), luckOfDay(seed + 1, 1)]],
])('every pair of events is equally likely for %s', (_, pairOf) => {
  const pairs = Array.from({ length: 25_000 }, (_, seed) => pairOf(seed));
  for (const first of EVENT_IDS) {
    for (const second of EVENT_IDS) {
      const seen = pairs.filter(([a, b]) => a.event === first && b.event === second).length;
      expect(Math.abs(seen - 1000)).toBeLessThan(130);
    }
  }
});

test('noise is spread evenly from -0.4 to 1.6', () => {
  const draws = Array.from({ length: 10_000 }, (_, seed) => Object.values(luckOfDay(seed, 3).noise)).flat();
  draws.sort((a, b) => a - b);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    expect(draws[Math.floor(share * (draws.length - 1))]).toBeCloseTo(-0.4 + 2 * share, 1);
  }
});
