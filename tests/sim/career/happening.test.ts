import { expect, test } from 'vitest';
import { step } from '../../../src/sim/career/step.ts';
import { sum } from '../../../src/sim/table.ts';
import { after, atLevel, order, rush, understaffed } from '../../support/career.ts';

test('a day reports each arrival, leaving and rupiah, and keeps none of it in the state', () => {
  const happened = [];
  const state = after(atLevel(understaffed, 4), [rush], (_, action, before) => {
    happened.push(...step(before, action).happened);
  });
  const all = (kind) => happened.filter((one) => one.kind === kind);
  const { tally } = state.career.report;
  expect(all('left').filter(({ verdict }) => verdict === 'served')).toHaveLength(tally.served);
  expect(all('left')).toHaveLength(all('arrived').length);
  expect(sum(all('money'), ({ amount }) => amount)).toBe(state.career.balance - understaffed.career.balance);
  expect(all('newLevel')).toEqual([{ kind: 'newLevel', level: state.career.growth.level }]);
  expect(all('achieved')).toContainEqual({ kind: 'achieved', achievement: 'firstSale' });
  expect(state.career).not.toHaveProperty('happened');
});

test('an order before opening reports its price and its delivery', () => {
  expect(step(understaffed, order('novel', 2)).happened).toEqual([
    { kind: 'money', account: 'purchases', amount: -84 },
    { kind: 'delivered', shelf: 'novel', count: 2 },
  ]);
});
