import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tenDayMode } from '../../src/engine/ten-day.ts';
import { exportAll, findWayBack, importAll, inspectText, MODES } from '../../src/engine/transfer.ts';
import { newBrowser } from '../support/browser.ts';
import { fixtureText } from '../support/fixtures.ts';
import { skip } from '../support/ten-day.ts';

const exported = fixtureText('saves/export-1.json');

async function onDayTwo() {
  const browser = newBrowser();
  const tab = browser.openTab();
  const game = await tab.load(tenDayMode);
  await game.act(skip);
  async function stored() {
    const { load } = browser.openTab();
    const games = await Promise.all(MODES.map(load));
    return new Map(games.filter((each) => each.hasProgress()).map((each) => [each.key, each.state.value]));
  }
  return { browser, ...tab, game, stored };
}

test('an import can be undone after a reload, and the undoing loses nothing either', async () => {
  const { browser, engine, game, stored } = await onDayTwo();
  const before = game.state.value;
  expect(await importAll(engine, inspectText(exported))).toBe('done');
  expect(await stored()).toEqual(inspectText(exported).states);
  await game.act(skip);
  const playedOn = await stored();

  const later = browser.openTab().engine;
  await (await findWayBack(later)).take();
  expect([...(await stored()).values()]).toEqual([before, { runs: [] }]);
  await (await findWayBack(later)).take();
  expect(await stored()).toEqual(playedOn);
});

test('an export works from memory, and leaves out what was never played', async () => {
  const { engine, game, storage } = await onDayTwo();
  storage.failure = new Error('full');
  await game.act(skip);
  expect(inspectText(await exportAll(engine, new Date())).states).toEqual(new Map([['ten-day', game.state.value]]));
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
