import { expect, test } from 'vitest';
import { DAY_MINUTES, HOUR } from '../../../src/sim/career/content/settings.ts';
import { start } from '../../../src/sim/career/step.ts';
import { watchForLull } from '../../../src/ui/career/shop/lull.ts';
import { after, until } from '../../support/career.ts';

test.each([1, 2, 3, 4, 5])('a shop left running pauses after closing time, with nobody inside (seed %i)', (seed) => {
  const { today } = until(start(seed), isOver()).career;
  expect(today.customers).toEqual([]);
  expect(today.minute).toBeGreaterThanOrEqual(DAY_MINUTES + HOUR);
  expect(today.minute).toBeLessThan(DAY_MINUTES + 10 * HOUR);
});

test('an empty shop runs on until closing time, and a clock that is started again runs for another hour', () => {
  const first = until(after(start(1), [{ type: 'holdDoor', held: true }]), isOver());
  const second = until(first, isOver());
  expect([first, second].map(({ career }) => career.today.minute - DAY_MINUTES)).toEqual([HOUR, 2 * HOUR]);
});

function isOver() {
  const watch = watchForLull();
  return ({ today }) => watch(today);
}
