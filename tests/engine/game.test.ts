import { effect } from '@preact/signals';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { listEarlier } from '../../src/modes/earlier.ts';
import { historyMode, playAgain, tenDayMode } from '../../src/modes/ten-day.ts';
import { SILENCE } from '../../src/saves/database.ts';
import { accept } from '../../src/sim/outcome.ts';
import { start } from '../../src/sim/ten-day/step.ts';
import { holdTimers, newBrowser } from '../support/browser.ts';
import { afterSkippingRefusals, anyAction, buy, defaultDay, skip, skips } from '../support/ten-day.ts';

afterEach(() => vi.restoreAllMocks());

const keptIn = async (browser) => (await listEarlier(browser.openTab().engine)).saves;

async function playing(actions = defaultDay, mode = tenDayMode) {
  const browser = newBrowser();
  const tab = browser.openTab();
  const game = await tab.load(mode);
  await Promise.all(actions.map(game.act));
  return { browser, ...tab, game, reopen: () => browser.openTab().load(mode) };
}

test('an action shows only once it is committed', async () => {
  const { game } = await playing([]);
  const order = [];
  const put = IDBObjectStore.prototype.put;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (...entry) {
    this.transaction.addEventListener('complete', () => order.push(`committed, ${this.transaction.durability}`));
    return put.apply(this, entry);
  });
  game.state.subscribe(({ run }) => order.push(`day ${run.day}`));
  await game.act(skip);
  expect(order).toEqual(['day 1', 'committed, strict', 'day 2']);
});

test('what happened is published together with the state', async () => {
  const { game } = await playing([], {
    ...tenDayMode,
    step: (state) => accept({ ...state, resultClosed: true }, ['rang']),
  });
  const seen = [];
  effect(() => void seen.push([game.state.value.resultClosed, game.happened.value]));
  await game.act(skip);
  expect(seen).toEqual([
    [false, []],
    [true, ['rang']],
  ]);
});

test('reloads at random points give the same run as none', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(anyAction, fc.boolean()), { maxLength: 50, size: 'max' }), async (steps) => {
      let { game, reopen } = await playing([buy('novel', 1)]);
      const first = game.state.value;
      for (const [action, reload] of steps) {
        await game.act(action);
        if (reload) game = await reopen();
      }
      const actions = steps.map(([action]) => action);
      expect(game.state.value).toEqual(afterSkippingRefusals(first, actions));
    }),
    { numRuns: 40 },
  );
});

test('a stale tab plays on from the newer save', async () => {
  const { game, reopen } = await playing([skip]);
  const stale = await reopen();
  await game.act(buy('novel', 2));
  await Promise.all([stale.act(skip), game.act(skip)]);
  expect((await reopen()).state.value.run).toMatchObject({ day: 4, stock: { novel: 2 } });
});

test.each([
  ['NaN', (state) => ({ ok: true, state: { ...state, run: { ...state.run, cash: Number.NaN } } })],
  ['an exception', () => JSON.parse('{')],
])('a rule that yields %s is neither shown nor written', async (_, step) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { browser } = await playing();
  const saved = await browser.read('ten-day');
  const game = await browser.openTab().load({ ...tenDayMode, step });
  expect(await game.act(skip)).toEqual({ ok: false, reason: 'unavailable' });
  expect(game.incident.value).toBe('impossible');
  expect(game.state.value).toEqual(saved.state);
  expect(await browser.read('ten-day')).toEqual(saved);
});

test('a put that throws takes the earlier ones with it', async () => {
  const { browser, engine } = await playing([]);
  const writing = engine.database.change([], (_, put) => {
    put('first', 1);
    put('second', () => {});
  });
  await expect(writing).rejects.toMatchObject({ name: 'DataCloneError' });
  expect(await browser.read('first')).toBeUndefined();
});

test('a damaged save is kept once, and its spare is played', async () => {
  const { browser, game, reopen } = await playing();
  await browser.write('ten-day', 'garbage');
  const mended = await reopen();
  expect([mended.state.value, mended.incident.value]).toEqual([game.state.value, 'mended']);
  expect((await reopen()).incident.value).toBeUndefined();
  expect(await keptIn(browser)).toMatchObject([{ key: 'ten-day', save: 'garbage', cause: 'damaged' }]);
});

test('with the spare damaged too, nothing resets until the player says so', async () => {
  const { browser, reopen } = await playing();
  await browser.write('ten-day', null);
  await browser.write('ten-day:spare', { format: 1, revision: 50 });
  await reopen();
  const game = await reopen();
  expect(game.status.value).toBe('lost');
  expect((await game.act(skip)).ok).toBe(false);
  game.startOver();
  await game.act(skip);
  expect((await reopen()).state.value.run.day).toBe(2);
  expect(await keptIn(browser)).toHaveLength(1);
});

test('a newer version’s save is left alone, even by a tab that was already open', async () => {
  const { browser, game } = await playing();
  const newer = { format: 99, revision: 1, state: 'from the future' };
  await browser.write('ten-day', newer);
  await game.act(skip);
  expect(game.status.value).toBe('newer');
  expect(await browser.read('ten-day')).toEqual(newer);
});

test('play goes on while storage fails, and the newest state is saved when it returns', async () => {
  const { game, storage, reopen } = await playing([skip]);
  storage.failure = new Error('full');
  await Promise.all(skips(3).map(game.act));
  expect([game.state.value.run.day, game.unsaved.value, await game.sync()]).toEqual([5, true, false]);
  storage.failure = undefined;
  await vi.waitUntil(() => !game.unsaved.value, { timeout: 20_000 });
  expect((await reopen()).state.value.run.day).toBe(5);
});

test('where every write takes 3 s, each lands once and the notice clears', async () => {
  holdTimers();
  const { browser, game } = await playing([skip]);
  for (const day of [3, 4]) {
    browser.stallNextWrite(3);
    await game.act(skip);
    expect([game.state.value.run.day, game.unsaved.value]).toEqual([day, true]);
    await browser.read('ten-day');
    browser.stallNextWrite(3);
    expect([await game.sync(), game.unsaved.value]).toEqual([true, false]);
    expect(await browser.read('ten-day')).toMatchObject({ revision: day - 1, state: game.state.value });
  }
});

test('a write that lands late is no clash with the tab that plays on from it', async () => {
  holdTimers();
  const { browser, game, reopen } = await playing([skip]);
  browser.stallNextWrite(3);
  await game.act(skip);
  await (await reopen()).act(skip);
  await game.sync();
  expect([game.state.value.run.day, game.incident.value, await keptIn(browser)]).toEqual([4, undefined, []]);
});

test('a write that is stuck is aborted, and saving resumes', async () => {
  holdTimers();
  const { browser, game } = await playing([skip]);
  browser.stallNextWrite(Infinity);
  await game.act(skip);
  for (let tries = 0; tries < 20 && !(await game.sync()); tries++);
  expect((await browser.read('ten-day')).state.run.day).toBe(3);
});

test('a damaged save on a full disk is kept once there is room', async () => {
  const { browser, reopen } = await playing();
  await browser.write('ten-day', 'garbage');
  browser.disk.isFull = true;
  const game = await reopen();
  browser.disk.isFull = false;
  await game.act(skip);
  expect(await game.sync()).toBe(true);
  expect(await keptIn(browser)).toMatchObject([{ save: 'garbage', cause: 'damaged' }]);
});

test('a run played from memory never overwrites the save that it could not read', async () => {
  const { browser, game: first } = await playing([skip]);
  const { storage, load } = browser.openTab();
  storage.failure = new Error('denied');
  const game = await load(tenDayMode);
  await Promise.all(skips(6).map(game.act));
  storage.failure = undefined;
  await game.sync();
  expect([game.state.value, game.incident.value]).toEqual([first.state.value, 'overtaken']);
  expect(await keptIn(browser)).toMatchObject([{ save: { state: { run: { day: 7 } } } }]);
});

test('silence is not taken for no save', async () => {
  const { browser, game: first } = await playing();
  const { storage, load } = browser.openTab();
  storage.failure = SILENCE;
  const game = await load(tenDayMode);
  expect([game.status.value, (await game.act(skip)).ok]).toEqual(['silent', false]);
  storage.failure = undefined;
  await game.sync();
  expect(game.state.value).toEqual(first.state.value);
});

test('a double tap on restart files the run once, and takes a new seed', async () => {
  const { browser, engine, game } = await playing(skips(10));
  const { run } = game.state.value;
  await Promise.all([playAgain(engine), playAgain(engine)]);
  expect((await browser.openTab().load(historyMode)).state.value.runs).toEqual([run]);
  expect(game.state.value).toEqual(start(game.state.value.run.seed));
  expect(game.state.value.run.seed).not.toBe(run.seed);
});

test('a finished run stays while the history cannot take it', async () => {
  const { browser, engine, game } = await playing(skips(10));
  await browser.write('history', { format: 99 });
  await playAgain(engine);
  expect(game.state.value).toMatchObject({ run: { day: 11 }, resultClosed: true });
});
