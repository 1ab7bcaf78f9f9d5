import { expect, test, vi } from 'vitest';
import { keepLast } from '../../src/sim/keep-last.ts';

test('an answer is kept until any argument is another', () => {
  const work = vi.fn((base: number, items: readonly number[]) => base + items.length);
  const ask = keepLast(work);
  const items = [7];
  expect([ask(1, items), ask(1, items)]).toEqual([2, 2]);
  expect(work).toHaveBeenCalledTimes(1);
  expect([ask(2, items), ask(2, [7, 8]), ask(1, items)]).toEqual([3, 4, 2]);
});
