import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PORTABLES } from '../../src/modes/portable.ts';
import { careerFormat } from '../../src/saves/career/format.ts';
import { decode, encode } from '../../src/saves/format.ts';
import { count, record } from '../../src/saves/schema.ts';
import { historyFormat, tenDayFormat } from '../../src/saves/ten-day.ts';
import { start as careerStart } from '../../src/sim/career/step.ts';
import { newBrowser } from '../support/browser.ts';
import { after, closing, sleep } from '../support/career.ts';
import { fixture } from '../support/fixtures.ts';
import { asFiledToday } from '../support/old-careers.ts';

const versions = PORTABLES.flatMap(({ mode }) =>
  Array.from({ length: mode.format.migrations.length + 1 }, (_, index) => [
    `${mode.format.key}-${index + 1}.json`,
    mode,
  ]),
);

test('every format has a frozen fixture, and every fixture a format', () => {
  const frozen = readdirSync('tests/fixtures/saves').filter((name) => !/^(export|database)-/.test(name));
  expect(versions.map(([name]) => name).sort()).toEqual(frozen.sort());
});

test.each(versions)('%s opens whole', async (name, mode) => {
  const save = fixture(`saves/${name}`);
  const browser = newBrowser();
  await browser.write(mode.format.key, save);
  const game = await browser.openTab().load(mode);
  expect(game.status.value).toBe('ready');
  expect(game.incident.value).toBeUndefined();
  expect(game.state.value).toMatchObject(mode.format === careerFormat ? asFiledToday(save) : save.state);
});

test('a career from before growth plays on, and its level catches up at closing', () => {
  const { state } = decode(careerFormat, fixture('saves/career-1.json'));
  const { career } = after(state, closing);
  expect(career.growth.level).toBe(Math.floor(career.balance / 1000) + 1);
  expect(careerFormat.schema(after(state, [...closing, sleep, { type: 'goBack', day: 4 }]))).toBeUndefined();
});

test('migrations run in order from the save’s own format', () => {
  const format = {
    key: 'till',
    schema: record({ rupiah: count }),
    migrations: [(coins) => ({ coins }), ({ coins }) => ({ rupiah: coins * 100 })],
  };
  const good = { kind: 'good', state: { rupiah: 300 } };
  expect(decode(format, { format: 1, state: 3 })).toEqual(good);
  expect(decode(format, { format: 2, state: { coins: 3 } })).toEqual(good);
  expect(decode(format, encode(format, good.state))).toEqual(good);
  expect(decode(format, { format: 2, state: null })).toMatchObject({ kind: 'damaged' });
  expect(decode(format, { format: 4, state: 3 })).toEqual({ kind: 'newer' });
});

test.each([
  ['NaN', (run) => Object.assign(run, { cash: Number.NaN })],
  ['cash that the log does not explain', (run) => Object.assign(run, { cash: run.cash + 1 })],
  ['a reputation over 100', (run) => Object.assign(run, { reputation: 101 })],
  ['a lost entry', (run) => run.log.shift()],
  ['a hole in the log', (run) => run.log.length++],
  ['an unknown field', (run) => Object.assign(run, { extra: 1 })],
])('%s is damage', (_, damage) => {
  const save = fixture('saves/ten-day-1.json');
  damage(save.state.run);
  expect(decode(tenDayFormat, save)).toMatchObject({ kind: 'damaged' });
});

test('an unfinished run in the history is damage', () => {
  const { run } = fixture('saves/ten-day-1.json').state;
  expect(decode(historyFormat, { format: 1, state: { runs: [run] } })).toMatchObject({ kind: 'damaged' });
});

test.each([
  ['a customer who never finishes browsing', (today) => Object.assign(today.customers[0], { until: 2 ** 53 - 1 })],
  ['endless patience', (today) => Object.assign(today.customers[0], { patience: 2 ** 40 })],
  ['an endless task', (today) => Object.assign(today, { taskEnds: 2 ** 40 })],
  ['a clock that can’t count on', (today) => Object.assign(today, { minute: 2 ** 53 - 1 })],
])('%s is damage', (_, damage) => {
  let state = careerStart(1);
  while (!state.career.today.customers.length) state = after(state, [{ type: 'tick', minutes: 1 }]);
  expect(decode(careerFormat, encode(careerFormat, state)).kind).toBe('good');
  const save = structuredClone(encode(careerFormat, state));
  damage(save.state.career.today);
  expect(decode(careerFormat, save)).toMatchObject({ kind: 'damaged' });
});
