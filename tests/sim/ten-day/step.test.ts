import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tenDayFormat } from '../../../src/saves/ten-day.ts';
import { stepHistory } from '../../../src/sim/ten-day/history.ts';
import { metTarget } from '../../../src/sim/ten-day/run.ts';
import { luckOfDay } from '../../../src/sim/ten-day/sales.ts';
import { start, step } from '../../../src/sim/ten-day/step.ts';
import { after, anyAction, anyGame, buy, defaultDay, open, skip, skips } from '../../support/ten-day.ts';

test('buying moves cash into stock', () => {
  const { run } = after(start(1), [buy('novel', 3), buy('business', 2), buy('kids', 99)]);
  expect(run).toMatchObject({ day: 1, cash: 1500 - 126 - 136 - 1050, stock: { novel: 3, business: 2, kids: 30 } });
});

test('too little cash changes nothing but the log', () => {
  const { run } = after(start(1), [buy('business', 23)]);
  expect(run).toEqual({ ...start(1).run, log: [{ kind: 'short', day: 1, book: 'business', quantity: 23 }] });
});

test('the last rupiah can be spent', () => {
  expect(after(start(1), [buy('novel', 1), buy('business', 6), buy('kids', 30)]).run.cash).toBe(0);
});

test('an empty shop cannot open', () => {
  expect(step(start(1), open(45))).toEqual({ ok: false, reason: 'noStock' });
});

test('a skipped day costs two points of reputation, down to zero', () => {
  expect(after(start(1), [skip]).run).toMatchObject({ day: 2, reputation: 48, cash: 1500 });
  const shunned = { ...start(1), run: { ...start(1).run, reputation: 1 } };
  expect(after(shunned, [skip]).run.reputation).toBe(0);
});

test('after day 10 only a restart is left, and it resets everything', () => {
  const over = after(start(1), [{ type: 'type', field: 'markup', text: '80' }, buy('kids', 1), ...skips(10)]);
  for (const move of defaultDay.concat(skip)) expect(step(over, move)).toEqual({ ok: false, reason: 'over' });
  expect(step(over, { type: 'restart', seed: 2 })).toEqual({ ok: true, state: start(2), happened: [] });
  expect(step(start(1), { type: 'restart', seed: 2 })).toEqual({ ok: false, reason: 'notOver' });
});

test('the target is Rp900 or more', () => {
  expect([899, 900].map((profit) => metTarget({ profit }))).toEqual([false, true]);
});

test('a run is filed once', () => {
  const { run } = after(start(1), skips(10));
  const once = stepHistory({ volumes: [], runs: [] }, { type: 'file', run }).state;
  expect(stepHistory(once, { type: 'file', run: structuredClone(run) }).state.runs).toEqual([run]);
});

test('any play leaves a valid state whose log adds up', () => {
  fc.assert(fc.property(anyGame, (state) => !tenDayFormat.schema(state)));
});

test('a step never changes the state that it was given', () => {
  fc.assert(
    fc.property(anyGame, anyAction, (state, action) => {
      const before = structuredClone(state);
      step(state, action);
      expect(state).toEqual(before);
    }),
  );
});

test('a day’s event does not depend on how the run was played', () => {
  fc.assert(
    fc.property(anyGame, ({ run }) => {
      const opened = run.log.filter((entry) => entry.kind === 'opened');
      expect(opened.map((entry) => entry.event)).toEqual(opened.map((entry) => luckOfDay(run.seed, entry.day).event));
    }),
  );
});
