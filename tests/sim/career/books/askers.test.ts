import { expect, test } from 'vitest';
import { whyNot } from '../../../../src/sim/career/actions.ts';
import { fitAmong } from '../../../../src/sim/career/books/match.ts';
import { isWished } from '../../../../src/sim/career/books/wish-list.ts';
import { askOf } from '../../../../src/sim/career/content/asks.ts';
import { start } from '../../../../src/sim/career/step.ts';
import { daysOfAdvice, stocked } from '../../../../tests/support/books.ts';
import { after, closing, rush, sleep, tick, withCareer } from '../../../../tests/support/career.ts';

const SEEDS = [1, 2, 3, 4, 5];

/** Every request of 60 days, on a table that is never changed. */
const heard = SEEDS.map((seed) => {
  const requests = [];
  daysOfAdvice(withCareer(stocked, { seed }), 60, (ask, career) => {
    requests.push({ ask, day: career.day, isBack: isWished(career, ask), fits: !!fitAmong(ask, career.books.table) });
  });
  return requests;
});

test('three to five come each day, and the first within ten minutes of day 1', () => {
  const counts = heard.flatMap((requests) =>
    Array.from({ length: 60 }, (_, index) => requests.filter(({ day }) => day === index + 1).length),
  );
  expect(new Set(counts)).toEqual(new Set([3, 4, 5]));
  for (const seed of SEEDS) expect(after(start(seed), [tick(10)]).career.today.askers).toHaveLength(1);
});

test('the table has a fit for all in the first three days, and then for three in four', () => {
  const strangers = heard.flat().filter(({ isBack }) => !isBack);
  expect(strangers.filter(({ day, fits }) => day <= 3 && !fits)).toEqual([]);
  const later = strangers.filter(({ day }) => day > 3);
  expect(later.filter(({ fits }) => fits).length / later.length).toBeCloseTo(0.75, 1);
});

test('no request comes twice in 30 days', () => {
  for (const requests of heard) {
    const fresh = requests.filter(({ ask, isBack }) => !isBack && !askOf(ask).resident);
    const isRepeat = (one, index) =>
      fresh.slice(0, index).some(({ ask, day }) => ask === one.ask && one.day - day <= 30);
    expect(fresh.filter(isRepeat)).toEqual([]);
  }
});

test('they wait all day, whoever is at the tills, until the door is held', () => {
  const waiting = after(stocked, [{ type: 'stayAtTill', stays: true }, tick(3000)]);
  expect(waiting.career.today.askers).toEqual(waiting.career.today.asked);
  const emptied = withCareer(waiting, { today: { ...waiting.career.today, customers: [] } });
  expect(whyNot(emptied.career, { type: 'close' })).toBe('askersWaiting');
  expect(after(waiting, [...closing, sleep]).career.day).toBe(2);
});

test('hurrying stops for a reader, and passes no time while one waits, unless told not to', () => {
  const minded = after(stocked, [{ type: 'stayAtTill', stays: true }]);
  const stopped = after(minded, [{ type: 'rush' }]);
  expect(stopped.career.today).toMatchObject({ minute: 3, askers: [expect.any(String)], closed: false });
  expect(after(stopped, [{ type: 'rush' }])).toEqual(stopped);
  expect(after(stopped, [rush]).career.today).toMatchObject({ askers: [], closed: true });
});
