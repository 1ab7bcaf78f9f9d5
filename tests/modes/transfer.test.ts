import fc from 'fast-check';
import { expect, test } from 'vitest';
import { careerMode } from '../../src/modes/career.ts';
import { listEarlier, takeWayBack } from '../../src/modes/earlier.ts';
import { PORTABLES } from '../../src/modes/portable.ts';
import { historyMode, tenDayMode } from '../../src/modes/ten-day.ts';
import { exportAll, importAll, inspectText } from '../../src/modes/transfer.ts';
import { writeExport } from '../../src/saves/export-file.ts';
import { newBrowser } from '../support/browser.ts';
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
  const { saves, wayBack } = await listEarlier(engine);
  expect(await takeWayBack(engine, saves, wayBack)).toBe('done');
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
  for (const _ of ['once', 'twice']) expect(await importAll(engine, inspectText(exported))).toBe('done');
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
