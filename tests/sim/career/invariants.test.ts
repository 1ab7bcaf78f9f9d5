import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offTheClock } from '../../../scripts/balance/every-action.ts';
import { COMPLETIONIST, KEEN, live } from '../../../scripts/balance/players.ts';
import { careerFormat } from '../../../src/saves/career/format.ts';
import { GOODS } from '../../../src/sim/career/content/goods.ts';
import { DAY_MINUTES } from '../../../src/sim/career/content/settings.ts';
import { profitOf } from '../../../src/sim/career/core/ledger.ts';
import { stockOf } from '../../../src/sim/career/core/stock.ts';
import { todaysClippings } from '../../../src/sim/career/paper/headlines.ts';
import { REPORT } from '../../../src/sim/career/shop/report.ts';
import { morningsOnOffer } from '../../../src/sim/career/step.ts';
import { sum } from '../../../src/sim/table.ts';
import {
  after,
  afterSkippingRefusals,
  anyFundedCareer,
  anyGrowthMove,
  anyShopMove,
  asFirstMorning,
  closing,
  goBack,
  plainMorning,
  playOf,
  rush,
  sleep,
  tick,
} from '../../support/career.ts';

const anyPlay = playOf(fc.oneof({ weight: 3, arbitrary: anyShopMove }, anyGrowthMove));

function forAnyPlay(check, numRuns = 40) {
  fc.assert(fc.property(anyFundedCareer, anyPlay, check), { numRuns });
}

const linesOf = (report) =>
  Object.fromEntries(REPORT.flatMap(({ lines }) => lines.map(({ id, of }) => [id, of(report)])));
const holdDoor = (held) => ({ type: 'holdDoor', held });
const ticks = (minutes) => Array(Math.max(0, minutes)).fill(tick(1));

/** What `rush` stands for, done by hand. */
function watchToTheClose(save, watch) {
  const { minute, doorHeld } = save.career.today;
  let current = after(save, [...ticks(doorHeld ? 0 : DAY_MINUTES - minute), holdDoor(true)], watch);
  while (current.career.today.customers.length) current = after(current, [tick(1)], watch);
  return after(current, [{ type: 'close' }], watch);
}

/** The same play, with no minute hidden from `watch` inside a long tick or a rush. */
function minuteByMinute(save, actions, watch?) {
  return actions.reduce((current, action) => {
    if (action === rush && !current.career.today.closed) return watchToTheClose(current, watch);
    return afterSkippingRefusals(current, action.type === 'tick' ? ticks(action.minutes) : [action], watch);
  }, save);
}

/** What left the shop, paid for, between two states at most a minute apart. */
const soldBetween = (before, career) =>
  before.today.customers
    .filter(({ id }) => career.today.customers.find((now) => now.id === id)?.verdict === 'served')
    .flatMap(({ basket }) => basket);

function freeze(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

test('random play often gets as far as a close, a hurry and a step back', () => {
  const accepted = [];
  forAnyPlay((save, actions) => {
    afterSkippingRefusals(save, actions, (_, { type }) => accepted.push(type));
  }, 15);
  for (const type of ['close', 'hurry', 'goBack', 'serve', 'order']) {
    expect(accepted.filter((other) => other === type).length, type).toBeGreaterThan(10);
  }
});

test('the books close to the rupiah', () => {
  forAnyPlay((save, actions) => {
    const balanceAfterDay = [save.career.balance - save.career.ledger.event];
    afterSkippingRefusals(save, actions, ({ career }, { type }) => {
      if (type !== 'close') return;
      const line = linesOf(career.report);
      const costs = ['purchases', 'wages', 'rent', 'utilities', 'tax', 'marketing', 'other'];
      expect(line.expenses).toBe(sum(costs, (id) => line[id]));
      expect(balanceAfterDay[career.day - 1] + line.profit).toBe(line.balance);
      balanceAfterDay[career.day] = line.balance;
    });
  }, 100);
});

test('the report’s revenue is what customers carried out, and its tax 5% of that', () => {
  forAnyPlay((save, actions) => {
    let takings = 0;
    minuteByMinute(save, actions, ({ career }, { type }, { career: before }) => {
      if (type === 'sleep' || type === 'goBack') takings = 0;
      if (type === 'tick') takings += sum(soldBetween(before, career), ({ price }) => price);
      if (type !== 'close') return;
      const { revenue, tax } = linesOf(career.report);
      expect([revenue, tax + Math.round(takings / 20)]).toEqual([takings, 0]);
    });
  }, 15);
});

test('going back gives that morning as it was, and forgets the days after it', () => {
  forAnyPlay((save, actions) => {
    const mornings = { 1: structuredClone(save.career) };
    afterSkippingRefusals(save, actions, (state, { type, day }) => {
      if (type === 'sleep') mornings[state.career.day] = structuredClone(state.career);
      if (type !== 'goBack') return;
      expect(state.career).toEqual(mornings[day]);
      expect(morningsOnOffer(state)[0].day).toBe(day);
    });
  });
});

test('at home and in town too, the books close and every state is valid', () => {
  const evenings = live(COMPLETIONIST, 1, 60).evenings.filter(({ day }) => day % 10 === 0);
  const mornings = evenings.map((career) => asFirstMorning(after({ ...plainMorning, career }, [sleep])));
  const errand = fc.tuple(fc.constantFrom(...offTheClock(mornings[3].career)));
  const back = fc.constant(mornings.map(({ career }) => goBack(career.day)));
  const anyLife = playOf(
    fc.oneof(
      { weight: 12, arbitrary: errand },
      { weight: 2, arbitrary: anyShopMove },
      { weight: 2, arbitrary: fc.constant([...closing, sleep]) },
      back,
    ),
  );
  fc.assert(
    fc.property(fc.constantFrom(...mornings), anyLife, (save, actions) => {
      afterSkippingRefusals(freeze(save), actions, (state) => {
        expect(state.career.report.balance + profitOf(state.career.ledger)).toBe(state.career.balance);
        expect(careerFormat.schema(freeze(state))).toBeUndefined();
      });
    }),
  );
});

test('with advice, boxes and mending, the books close and every state is valid', () => {
  for (const seed of [1, 2]) {
    live(KEEN, seed, 25, (career, { type }) => {
      expect((career.report?.balance ?? 500) + profitOf(career.ledger)).toBe(career.balance);
      if (type !== 'tick') expect(careerFormat.schema(freeze({ ...plainMorning, career }))).toBeUndefined();
    });
  }
});

test('no item of stock appears or vanishes untold', () => {
  const worth = (picks) => sum(picks, ({ shelf }) => GOODS[shelf].cost);
  // A goat may eat a book, and the paper says so.
  const worthOfTheNews = (career) =>
    sum(todaysClippings(career), ({ gains: { copies } }) => (copies ? GOODS[copies[0]].cost * copies[1] : 0));
  const held = ({ shelves, today }) =>
    sum(shelves, (shelf) => stockOf(shelf) * GOODS[shelf.id].cost) +
    worth(today.customers.flatMap(({ basket }) => basket));
  forAnyPlay((save, actions) => {
    minuteByMinute(save, actions, ({ career }, action, { career: before }) => {
      if (action.type === 'goBack') return;
      const news = action.type === 'sleep' ? worthOfTheNews(career) : 0;
      const paid = action.type === 'close' ? 0 : before.ledger.purchases - career.ledger.purchases;
      expect(held(career)).toBe(held(before) + paid + news - worth(soldBetween(before, career)));
    });
  }, 15);
});

test('the report counts everyone who came in, once, by how their visit ended', () => {
  forAnyPlay((save, actions) => {
    const seen = new Map();
    minuteByMinute(save, actions, ({ career }, action) => {
      if (action.type === 'goBack') seen.clear();
      for (const customer of career.today.customers) seen.set(customer.id, customer);
      if (action.type !== 'close') return;
      const count = (isCounted) => [...seen.values()].filter(isCounted).length;
      expect(linesOf(career.report)).toMatchObject({
        served: count(({ verdict }) => verdict === 'served'),
        lost: count(({ verdict }) => verdict !== 'served'),
        stockOuts: count(({ metEmptyShelf }) => metEmptyShelf),
        total: seen.size,
      });
      seen.clear();
    });
  }, 15);
});

test('speed, hurrying and reloads never change an outcome', () => {
  forAnyPlay((save, actions) => {
    const interrupted = actions.reduce(
      (current, action, index) =>
        minuteByMinute(JSON.parse(JSON.stringify(current)), [{ type: 'setSpeed', speed: index % 2 ? 1 : 12 }, action]),
      save,
    );
    expect(interrupted.career).toEqual(afterSkippingRefusals(save, actions).career);
  }, 15);
});

test('every state is valid, and leaves the one before it untouched', () => {
  forAnyPlay((save, actions) => {
    afterSkippingRefusals(freeze(save), actions, (state) => expect(careerFormat.schema(freeze(state))).toBeUndefined());
  });
});
