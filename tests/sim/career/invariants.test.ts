import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OFF_THE_CLOCK } from '../../../scripts/balance/every-action.ts';
import { COMPLETIONIST, live } from '../../../scripts/balance/players.ts';
import { careerFormat } from '../../../src/saves/career/format.ts';
import { GOODS } from '../../../src/sim/career/content/goods.ts';
import { profitOf } from '../../../src/sim/career/core/ledger.ts';
import { stockOf } from '../../../src/sim/career/core/stock.ts';
import { REPORT } from '../../../src/sim/career/shop/report.ts';
import { sum } from '../../../src/sim/table.ts';
import {
  after,
  anyFundedCareer,
  anyGrowthMove,
  anyShopMove,
  closing,
  plainMorning,
  playOf,
  sleep,
  tick,
} from '../../support/career.ts';

const anyPlay = playOf(fc.oneof({ weight: 3, arbitrary: anyShopMove }, anyGrowthMove));

function forAnyPlay(check, numRuns = 40) {
  fc.assert(fc.property(anyFundedCareer, anyPlay, check), { numRuns });
}

const linesOf = (report) =>
  Object.fromEntries(REPORT.flatMap(({ lines }) => lines.map(({ id, of }) => [id, of(report)])));
const minuteByMinute = (actions) =>
  actions.flatMap((action) => (action.type === 'tick' ? Array(action.minutes).fill(tick(1)) : action));

function freeze(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

test('the books close to the rupiah', () => {
  let reports = 0;
  forAnyPlay((save, actions) => {
    let lastBalance = save.career.balance - save.career.ledger.event;
    after(save, actions, ({ career }, _, before) => {
      if (career.report === before.career.report) return;
      const line = linesOf(career.report);
      const costs = ['purchases', 'wages', 'rent', 'utilities', 'tax', 'marketing', 'other'];
      expect(line.expenses).toBe(sum(costs, (id) => line[id]));
      expect(line.revenue + line.expenses).toBe(line.profit);
      expect(lastBalance + line.profit).toBe(line.balance);
      lastBalance = line.balance;
      reports++;
    });
  }, 100);
  expect(reports).toBeGreaterThan(100);
});

test('at home and in town too, the books close and every state is valid', () => {
  const evenings = live(COMPLETIONIST, 1, 60).evenings.filter(({ day }) => day % 10 === 0);
  const errand = fc.tuple(fc.constantFrom(...OFF_THE_CLOCK));
  const anyLife = playOf(fc.oneof({ weight: 6, arbitrary: errand }, anyShopMove, fc.constant([...closing, sleep])));
  fc.assert(
    fc.property(fc.constantFrom(...evenings), anyLife, (career, actions) => {
      after(freeze({ ...plainMorning, career }), actions, (state) => {
        expect(state.career.report.balance + profitOf(state.career.ledger)).toBe(state.career.balance);
        expect(careerFormat.schema(freeze(state))).toBeUndefined();
      });
    }),
  );
});

test('no item of stock appears or vanishes', () => {
  const worth = (picks) => sum(picks, ({ shelf }) => GOODS[shelf].cost);
  const held = ({ shelves, today }) =>
    sum(shelves, (shelf) => stockOf(shelf) * GOODS[shelf.id].cost) +
    worth(today.customers.flatMap(({ basket }) => basket));
  forAnyPlay((save, actions) => {
    after(save, minuteByMinute(actions), ({ career }, action, { career: before }) => {
      const served = before.today.customers.filter(
        ({ id }) => career.today.customers.find((now) => now.id === id)?.verdict === 'served',
      );
      const paid = action.type === 'close' ? 0 : before.ledger.purchases - career.ledger.purchases;
      expect(held(career)).toBe(held(before) + paid - worth(served.flatMap(({ basket }) => basket)));
    });
  }, 15);
});

test('the report counts everyone who came in, once', () => {
  forAnyPlay((save, actions) => {
    const seen = new Set();
    after(save, minuteByMinute(actions), ({ career }, action) => {
      for (const { id } of career.today.customers) seen.add(id);
      if (action.type !== 'close') return;
      const { served, lost, stockOuts, total } = linesOf(career.report);
      expect([total, served + lost]).toEqual([seen.size, seen.size]);
      expect(stockOuts).toBeLessThanOrEqual(total);
      seen.clear();
    });
  }, 15);
});

test('speed and reloads never change an outcome', () => {
  forAnyPlay((save, actions) => {
    const interrupted = actions.reduce(
      (current, action, index) =>
        after(JSON.parse(JSON.stringify(current)), [
          { type: 'setSpeed', speed: index % 2 ? 1 : 12 },
          ...minuteByMinute([action]),
        ]),
      save,
    );
    expect(interrupted.career).toEqual(after(save, actions).career);
  }, 15);
});

test('every state is valid, and leaves the one before it untouched', () => {
  forAnyPlay((save, actions) => {
    after(freeze(save), actions, (state) => expect(careerFormat.schema(freeze(state))).toBeUndefined());
  });
});
