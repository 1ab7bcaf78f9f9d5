import { expect, test } from 'vitest';
import { perform } from '../../../src/sim/career/actions.ts';
import { DAY_MINUTES } from '../../../src/sim/career/content/settings.ts';
import { TITLE_IDS } from '../../../src/sim/career/content/titles.ts';
import { isQueuing, queueOf } from '../../../src/sim/career/core/today.ts';
import { newsOf } from '../../../src/ui/career/news.ts';
import { inChairOf } from '../../../src/ui/career/shop/lingerers.ts';
import { saleIn, uncelebratedAfter } from '../../../src/ui/career/shop/moments.ts';
import { isWorthAGlance } from '../../../src/ui/career/shop/use-glance.ts';
import { after, closing, plainMorning, tick, until } from '../../support/career.ts';

test('a notice says when the clock has stopped, until the shop closes', () => {
  const late = after(plainMorning, [{ type: 'holdDoor', held: true }, tick(DAY_MINUTES - 1)]);
  const news = [[], [tick(1)], closing].map((actions) => newsOf(after(late, actions).career));
  expect(news).toEqual([[], ['Waktunya tutup'], []]);
});

test('a sale shows what was paid, at the till that took it', () => {
  const before = until(plainMorning, ({ today }) => today.customers.some(isQueuing));
  let { career } = after(before, [{ type: 'serve' }]);
  const [first] = queueOf(before.career.today);
  const sales = [];
  for (let minute = 0; minute < 5; minute++) {
    const { state, happened } = perform(career, tick(1));
    sales.push(saleIn(happened, career));
    career = state;
  }
  expect(sales.filter(Boolean)).toEqual([
    { id: first.id, till: 0, text: `+Rp${career.balance - before.career.balance}` },
  ]);
});

test('a level and a title wait to be celebrated, unless going back has undone them', () => {
  const { career } = plainMorning;
  const [known] = career.books.known;
  const unknown = TITLE_IDS.find((title) => !career.books.known.includes(title));
  const happened = [known, unknown].map((title) => ({ kind: 'foundTitle', title }));
  const grown = { ...career, growth: { ...career.growth, level: 2 } };
  const due = uncelebratedAfter({ titles: [] }, [...happened, { kind: 'newLevel', level: 2 }], grown);
  expect(due).toEqual({ level: 2, titles: [known] });
  expect(uncelebratedAfter(due, [], grown)).toEqual(due);
  expect(uncelebratedAfter(due, [], career)).toEqual({ level: undefined, titles: [known] });
});

const at = (minute: number, served = 1) => {
  const { career } = plainMorning;
  return { ...career, today: { ...career.today, minute, tally: { ...career.today.tally, served } } };
};

test('readers take turns in the chair, once a book has been sold', () => {
  const readers = [60, 120, 150, 200, DAY_MINUTES].map((minute) => inChairOf(at(minute)));
  expect(readers).toEqual([expect.any(Number), readers[0], undefined, expect.any(Number), undefined]);
  expect(readers[3]).not.toBe(readers[0]);
  expect(inChairOf(at(60, 0))).toBeUndefined();
});

test('the order cards follow a fast clock at a glance, but a tap or a slower clock at once', () => {
  const fast = 1000 / 12;
  expect([11, 15, 16].map((now) => isWorthAGlance(at(10), at(now - 1), at(now), fast))).toEqual([false, false, true]);
  expect(isWorthAGlance(at(10), at(11), at(11), fast)).toBe(true);
  expect([0, 250].map((minuteMs) => isWorthAGlance(at(10), at(10), at(11), minuteMs))).toEqual([true, true]);
});
