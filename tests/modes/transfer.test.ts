import fc from 'fast-check';
import { expect, test } from 'vitest';
import { careerMode } from '../../src/modes/career.ts';
import { challengeMode, challengeOn } from '../../src/modes/challenge.ts';
import { listEarlier, takeWayBack } from '../../src/modes/earlier.ts';
import { exportAll } from '../../src/modes/export.ts';
import { PORTABLES } from '../../src/modes/portable.ts';
import { replayMode, replayOn } from '../../src/modes/replay.ts';
import { historyMode, tenDayMode } from '../../src/modes/ten-day.ts';
import { importAll, inspectText } from '../../src/modes/transfer.ts';
import { writeExport } from '../../src/saves/export-file.ts';
import { encode } from '../../src/saves/format.ts';
import { withBooks } from '../support/books.ts';
import { holdTimers, newBrowser } from '../support/browser.ts';
import { fixture, fixtureText } from '../support/fixtures.ts';
import { skip, skips } from '../support/ten-day.ts';

const exported = fixtureText('saves/export-1.json');

async function onDayTwo() {
  const browser = newBrowser();
  const tab = browser.openTab();
  const game = await tab.load(tenDayMode);
  await game.act(skip);
  async function stored() {
    const { load } = browser.openTab();
    const games = await Promise.all(PORTABLES.map(({ mode }) => load(mode)));
    return new Map(games.filter((each) => each.hasProgress()).map((each) => [each.key, each.state.value]));
  }
  return { browser, ...tab, game, stored };
}

async function goBack(engine) {
  const { wayBack } = await listEarlier(engine);
  expect(await takeWayBack(engine, wayBack)).toBe('done');
}

const fileOf = (...names) =>
  inspectText(
    writeExport(
      Object.fromEntries(names.map((name) => [name.slice(0, -2), fixture(`saves/${name}.json`)])),
      new Date(),
    ),
  );

test('an import can be undone after a reload, and the undoing loses nothing either', async () => {
  const { browser, engine, game, stored } = await onDayTwo();
  const before = game.state.value;
  expect(await importAll(engine, inspectText(exported))).toBe('done');
  expect(await stored()).toEqual(inspectText(exported).states);
  await game.act(skip);
  const playedOn = await stored();

  const later = browser.openTab().engine;
  await goBack(later);
  expect([...(await stored()).values()]).toEqual([before, { volumes: [], runs: [] }]);
  await goBack(later);
  expect(await stored()).toEqual(playedOn);
});

test('a file imported twice is undone to the player’s own run', async () => {
  const { engine, game } = await onDayTwo();
  const own = game.state.value;
  for (const result of ['done', 'same']) expect(await importAll(engine, inspectText(exported))).toBe(result);
  await goBack(engine);
  expect(game.state.value).toEqual(own);
});

test('an undone import leaves no blank modes in the next export', async () => {
  const { engine } = await onDayTwo();
  await importAll(engine, fileOf('ten-day-1', 'history-1', 'replay-1', 'challenge-1', 'career-3'));
  await goBack(engine);
  expect(Object.keys(JSON.parse((await exportAll(engine, new Date())).text).saves)).toEqual(['ten-day']);
});

test('a finished run is filed before an import takes its board', async () => {
  const { engine, game, load } = await onDayTwo();
  await Promise.all(skips(9).map(game.act));
  const { run } = game.state.value;
  await importAll(engine, fileOf('ten-day-1'));
  expect((await load(historyMode)).state.value.runs).toEqual([run]);
});

test('a tab that outlives a wipe does not overwrite what was imported since', async () => {
  const browser = newBrowser();
  const running = await browser.openTab().load(careerMode);
  for (let minute = 0; minute < 5; minute++) await running.act({ type: 'tick', minutes: 1 });
  const own = running.state.value;
  await browser.wipe();
  const { engine } = browser.openTab();
  const file = fileOf('career-3');
  await importAll(engine, file);

  expect((await running.act({ type: 'tick', minutes: 1 })).ok).toBe(false);
  expect([running.state.value, running.incident.value]).toEqual([file.states.get('career'), 'overtaken']);
  expect((await listEarlier(engine)).saves).toMatchObject([{ state: own, cause: 'clashed' }]);
});

test('an export works from memory, and leaves out what was never played', async () => {
  const { engine, game, storage } = await onDayTwo();
  storage.failure = new Error('full');
  await game.act(skip);
  expect(inspectText((await exportAll(engine, new Date())).text).states).toEqual(
    new Map([['ten-day', game.state.value]]),
  );
});

test('an export names each mode that it could not read, and so does its file', async () => {
  const { browser, engine: first } = await onDayTwo();
  await importAll(first, fileOf('career-3'));
  const { engine, storage, load } = browser.openTab();
  await Promise.all([tenDayMode, historyMode, replayMode, challengeMode].map(load));
  storage.failure = new Error('denied');
  const { text, holds, lacks } = await exportAll(engine, new Date());
  expect([holds, lacks, inspectText(text).lacks]).toEqual([['ten-day'], ['career'], ['career']]);
  storage.failure = undefined;
  expect(await exportAll(engine, new Date())).toMatchObject({ holds: ['ten-day', 'career'], lacks: [] });
});

test('an export names a mode that is damaged beyond its spare', async () => {
  const { browser } = await onDayTwo();
  await browser.write('challenge', 'garbage');
  expect((await exportAll(browser.openTab().engine, new Date())).lacks).toEqual(['challenge']);
});

test('a mode in which no move was made is not exported, and in an older export displaces nothing', async () => {
  const { engine, load } = newBrowser().openTab();
  const games = await Promise.all([tenDayMode, challengeMode, replayMode].map(load));
  const plus = { type: 'type', field: 'novel', text: '4' };
  for (const board of [games[0], challengeOn(engine, 20_000), replayOn(engine, 5)]) {
    expect((await board.act(plus)).ok).toBe(true);
  }
  expect((await exportAll(engine, new Date())).holds).toEqual([]);

  const saves = Object.fromEntries(games.map(({ key, state }) => [key, { format: 1, state: state.value }]));
  saves.career = encode(careerMode.format, withBooks(careerMode.start(7), { greeting: null }));
  expect(inspectText(writeExport(saves, new Date()))).toMatchObject({ ok: false, reason: 'empty' });
  const history = fixture('saves/history-1.json');
  expect([...inspectText(writeExport({ ...saves, history }, new Date())).states.keys()]).toEqual(['history']);
});

test.each([
  ['lands', false, 'done'],
  ['fails', true, 'storage'],
])('an import whose write is slow and then %s says what was stored', async (_, fails, result) => {
  holdTimers();
  const { browser, engine, game, stored } = await onDayTwo();
  const file = fileOf('ten-day-1');
  const expected = fails ? game.state.value : file.states.get('ten-day');
  browser.stallNextWrite(4, { fails });
  const { onTurn } = browser.disk.stall;
  browser.disk.stall.onTurn = () => {
    onTurn();
    browser.disk.isFull = fails;
  };
  expect(await importAll(engine, file)).toBe(result);
  expect([game.state.value, (await stored()).get('ten-day')]).toEqual([expected, expected]);
});

test('an import changes nothing where one save here is newer, or storage fails', async () => {
  const { browser, engine, storage } = await onDayTwo();
  const before = await browser.read('ten-day');
  await browser.write('history', { format: 99 });
  expect(await importAll(engine, inspectText(exported))).toBe('newerHere');
  storage.failure = new Error('full');
  expect(await importAll(engine, inspectText(exported))).toBe('storage');
  expect(await browser.read('ten-day')).toEqual(before);
});

const place = fc.nat(exported.length);
const splice = fc
  .tuple(place, fc.nat(12), fc.oneof(fc.string({ maxLength: 4 }), fc.constantFrom('\n', '7', '}', '"', '')))
  .map(([at, cut, insert]) => exported.slice(0, at) + insert + exported.slice(at + cut));
const swap = fc.tuple(fc.nat(400), fc.jsonValue({ maxDepth: 2 })).map(([nth, replacement]) => {
  let seen = 0;
  return JSON.stringify(JSON.parse(exported), (_, value) => (seen++ === nth ? replacement : value));
});

test('a mutated export is imported whole or not at all', async () => {
  const verdicts = new Set();
  const cutOff = place.map((at) => exported.slice(0, at));
  await fc.assert(
    fc.asyncProperty(fc.oneof(splice, swap, cutOff), async (text) => {
      const { engine, stored } = await onDayTwo();
      const before = await stored();
      const result = inspectText(text);
      verdicts.add(result.ok ? await importAll(engine, result) : result.reason);
      expect(await stored()).toEqual(result.ok ? new Map([...before, ...result.states]) : before);
    }),
    { numRuns: 500 },
  );
  expect([...verdicts]).toEqual(expect.arrayContaining(['done', 'damaged', 'cutOff']));
});
