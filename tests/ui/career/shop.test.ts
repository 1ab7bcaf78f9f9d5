import { expect, test } from 'vitest';
import { standingAt } from '../../../src/art/shop/layout.ts';
import { DAY_MINUTES } from '../../../src/sim/career/content/settings.ts';
import { newsOf } from '../../../src/ui/career/news.ts';
import { after, closing, plainMorning, tick } from '../../support/career.ts';

test('a notice says when the clock has stopped, until the shop closes', () => {
  const late = after(plainMorning, [{ type: 'holdDoor', held: true }, tick(DAY_MINUTES - 1)]);
  const news = [[], [tick(1)], closing].map((actions) => newsOf(after(late, actions).career));
  expect(news).toEqual([[], ['Waktunya tutup'], []]);
});

test('three who leave together stand a bubble’s height apart', () => {
  const [first, second, third] = [0, 1, 2].map((place) => standingAt({ id: 3, spot: { at: 'exit', place } }).y);
  expect(Math.min(second - first, third - second)).toBeGreaterThanOrEqual(20);
});
