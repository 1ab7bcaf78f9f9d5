import { expect, test, vi } from 'vitest';
import { careerMode } from '../../src/modes/career.ts';
import { discard, listEarlier, restore, takeWayBack } from '../../src/modes/earlier.ts';
import { exportAll } from '../../src/modes/export.ts';
import { tenDayMode } from '../../src/modes/ten-day.ts';
import { importAll, inspectText } from '../../src/modes/transfer.ts';
import { holdTimers, newBrowser } from '../support/browser.ts';
import { fixture, fixtureText } from '../support/fixtures.ts';

async function browserWith(name) {
  const browser = newBrowser();
  for (const [key, value] of Object.entries(fixture(`saves/${name}.json`))) await browser.write(key, value);
  return { browser, ...browser.openTab() };
}

test('what the first release set aside or replaced moves into the list, and its import can still be undone', async () => {
  const { browser, engine, load } = await browserWith('database-1');
  const { saves, wayBack } = await listEarlier(engine);
  expect(saves.map(({ key, state }) => [key, state?.run.day])).toEqual([
    ['ten-day', 2],
    ['ten-day', 7],
    ['career', undefined],
  ]);
  expect((await listEarlier(engine)).saves).toEqual(saves);
  expect([await browser.read('set-aside'), await browser.read('replaced')]).toEqual([undefined, undefined]);
  await takeWayBack(engine, wayBack);
  expect((await load(tenDayMode)).state.value.run.day).toBe(2);
});

test.each(['database-2', 'database-3'])('%s, with volumes and earlier saves, opens whole', async (name) => {
  const { browser, engine, load } = await browserWith(name);
  const { text, lacks } = await exportAll(engine, new Date());
  expect([inspectText(text).states.get('history').runs.length, lacks]).toEqual([50, []]);
  const { saves, wayBack } = await listEarlier(engine);
  const [{ keptAt }] = fixture('saves/database-2.json').earlier;
  expect(saves).toMatchObject([{ cause: 'imported', keptAt, state: { run: { day: 2 } } }]);
  expect(await browser.read('earlier')).toBeUndefined();
  expect(await takeWayBack(engine, wayBack)).toBe('done');
  expect((await load(tenDayMode)).state.value.run.day).toBe(2);
});

test('the old keys are looked for once a launch, so what a tab of the old release keeps later is not lost', async () => {
  const { browser, engine, storage } = await browserWith('database-2');
  await listEarlier(engine);
  const [old] = fixture('saves/database-2.json').earlier;
  const later = { ...old, id: 'later', keptAt: old.keptAt + 1, save: fixture('saves/ten-day-1.json') };
  // Its retries kept one save many times over.
  await browser.write('earlier', [later, { ...later, id: 'again' }]);
  const { writes } = storage;
  await listEarlier(engine);
  expect(storage.writes).toBe(writes);
  expect((await listEarlier(browser.openTab().engine)).saves.map(({ state }) => state.run.day)).toEqual([3, 2]);
});

test('on a full disk the migration changes nothing, its saves are listed, and it runs once there is room', async () => {
  const { browser, engine } = await browserWith('database-1');
  const keys = await browser.keys();
  browser.disk.isFull = true;
  const before = await listEarlier(engine);
  expect([before.saves.length, before.isWhole]).toEqual([3, true]);
  expect(await restore(engine, before.saves[0])).toBe('storage');
  expect(await browser.keys()).toEqual(keys);
  browser.disk.isFull = false;
  expect(await discard(engine, before.saves[2])).toBe('done');
  expect((await listEarlier(engine)).saves).toMatchObject(before.saves.slice(0, 2));
  expect(await browser.read('set-aside')).toBeUndefined();
});

async function midMorning() {
  const browser = newBrowser();
  const tab = browser.openTab();
  const game = await tab.load(careerMode);
  await game.act({ type: 'tick', minutes: 90 });
  return { browser, ...tab, game, left: game.state.value };
}

const LEAVINGS = [
  ['a new career', { type: 'newCareer', seed: 5 }],
  ['going back to a morning', { type: 'goBack', day: 1 }],
];

test.each(LEAVINGS)('%s on a slow disk keeps one copy of the career, and saving goes on', async (_, action) => {
  holdTimers();
  const { browser, engine, game, left } = await midMorning();
  browser.stallNextWrite(8);
  await game.act(action);
  await game.act({ type: 'tick', minutes: 5 });
  for (let tries = 0; tries < 5 && !(await game.sync()); tries++);
  expect((await browser.read('career')).state.career.today.minute).toBe(5);
  expect((await listEarlier(engine)).saves).toMatchObject([{ state: left, cause: 'abandoned', isStored: true }]);
});

test.each(LEAVINGS)(
  '%s on a full disk leaves a career that is listed, exported and later stored',
  async (_, action) => {
    const { browser, engine, game } = await midMorning();
    browser.disk.isFull = true;
    await game.act({ type: 'tick', minutes: 30 });
    const left = game.state.value;
    await game.act(action);
    expect(game.state.value.career.today.minute).toBe(0);
    expect((await listEarlier(engine)).saves).toMatchObject([{ state: left, isStored: false }]);
    const file = inspectText((await exportAll(engine, new Date())).text);

    browser.disk.isFull = false;
    await game.sync();
    const kept = [{ state: left, cause: 'abandoned', isStored: true }];
    expect((await listEarlier(engine)).saves).toMatchObject(kept);
    const elsewhere = newBrowser().openTab().engine;
    expect(await importAll(elsewhere, file)).toBe('done');
    expect((await listEarlier(elsewhere)).saves).toMatchObject(kept);
  },
);

test('a frozen export from a full disk brings its earlier save, and names what it lacks', async () => {
  const { engine } = newBrowser().openTab();
  const file = inspectText(fixtureText('saves/export-in-trouble.json'));
  expect([await importAll(engine, file), file.lacks]).toEqual(['done', ['career']]);
  expect((await listEarlier(engine)).saves).toMatchObject([{ key: 'ten-day', state: { run: { day: 2 } } }]);
});

test('adding, listing and deleting touch no save but their own, and deleting works on a full disk', async () => {
  const { browser, engine, game, storage } = await midMorning();
  const calls = ['get', 'put', 'delete'].map((name) => vi.spyOn(IDBObjectStore.prototype, name));
  const costs = [];
  for (let seed = 100; seed < 130; seed++) {
    await game.act({ type: 'tick', minutes: 1 });
    for (const spy of calls) spy.mockClear();
    await game.act({ type: 'newCareer', seed });
    costs.push(calls.map(({ mock }) => mock.calls.length).join());
  }
  vi.restoreAllMocks();
  expect(new Set(costs).size).toBe(1);

  storage.read.length = 0;
  const { saves, ids } = await listEarlier(engine, 2);
  expect([ids.length, storage.read.filter((key) => `${key}`.startsWith('earlier:')).length]).toEqual([30, 2]);
  browser.disk.isFull = true;
  expect(await discard(engine, saves[0])).toBe('done');
  expect((await browser.keys()).filter((key) => key.includes(saves[0].id))).toEqual([]);
  expect((await listEarlier(engine, 0)).ids).toEqual(ids.slice(1));
});

test('a list that cannot be read is not taken for an empty one', async () => {
  const { engine, storage } = await browserWith('database-2');
  storage.failure = new Error('denied');
  expect(await listEarlier(engine)).toMatchObject({ saves: [], isWhole: false });
});

test('a save that another tab has restored is not restored again', async () => {
  const { browser, engine } = await browserWith('database-2');
  const [save] = (await listEarlier(engine)).saves;
  expect([await restore(browser.openTab().engine, save), await restore(engine, save)]).toEqual(['done', 'gone']);
});
