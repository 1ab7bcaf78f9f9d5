import { expect, test } from 'vitest';
import { sharedLife } from '../../../scripts/balance/lives.ts';
import { longestLull } from '../../../scripts/balance/milestones.ts';
import { CAREFUL, IDLE, live } from '../../../scripts/balance/players.ts';
import { isClearGain, pairedGain } from '../../../scripts/balance/statistics.ts';
import { todaysClippings } from '../../../src/sim/career/paper/headlines.ts';

test('pairing sees a small, steady gain through luck that is far larger', () => {
  expect(pairedGain([1009, 5011, 9010], [1000, 5000, 9000])).toEqual({
    mean: 10,
    error: expect.closeTo(1 / Math.sqrt(3)),
  });
});

test('a gain counts only beyond two standard errors, and never from one seed', () => {
  expect([686, 687].map((mean) => isClearGain({ mean, error: 343 }))).toEqual([false, true]);
  expect(isClearGain(pairedGain([1000], [0]))).toBe(false);
});

test('a shared life is the one that would be played afresh, whatever was asked for before', () => {
  for (const player of [CAREFUL, IDLE]) {
    for (const days of [2, 4, 3]) expect(sharedLife(player, 1, days)).toEqual(live(player, 1, days));
  }
});

test('equal players share a life, and those who differ only in their errands do not', () => {
  const eveningOf = (player) => sharedLife(player, 1, 1).career;
  const buying = (quantity) => ({ ...IDLE, errands: (hand) => hand.try({ type: 'order', shelf: 'kids', quantity }) });
  expect(eveningOf({ ...IDLE })).toBe(eveningOf(IDLE));
  expect([IDLE, buying(1), buying(2)].map((player) => eveningOf(player).report.ledger.purchases)).toEqual([
    0, -35, -70,
  ]);
});

test('a lull is broken by a new title, and not by a headline', () => {
  const printed = sharedLife(CAREFUL, 1, 30).evenings.findLast(
    (evening) => todaysClippings(evening).length && longestLull([evening, evening]),
  );
  const fewer = { ...printed, books: { ...printed.books, known: printed.books.known.slice(0, 1) } };
  expect(longestLull(Array(6).fill(printed))).toBe(5);
  expect(longestLull([fewer, fewer, fewer, printed, printed, printed])).toBe(2);
});
