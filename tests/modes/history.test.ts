import { expect, test } from 'vitest';
import { discard, listEarlier, restore } from '../../src/modes/earlier.ts';
import { exportAll } from '../../src/modes/export.ts';
import { historyMode, playAgain, tenDayMode } from '../../src/modes/ten-day.ts';
import { importAll, inspectText } from '../../src/modes/transfer.ts';
import { writeExport } from '../../src/saves/export-file.ts';
import { newBrowser } from '../support/browser.ts';
import { finishedRuns, skips } from '../support/ten-day.ts';

const fileOf = (runs) => inspectText(writeExport({ history: { format: 1, state: { runs } } }, new Date()));

const volumesIn = async (browser) => (await browser.keys()).filter((key) => /^volume:\w+$/.test(key));

async function exportedRuns(browser) {
  const { text, lacks } = await exportAll(browser.openTab().engine, new Date());
  return { runs: JSON.parse(text).saves.history.state.runs, isWhole: !lacks.includes('history') };
}

async function finishOne({ engine, load }) {
  const game = await load(tenDayMode);
  await Promise.all(skips(10).map(game.act));
  const { run } = game.state.value;
  await playAgain(engine);
  return run;
}

async function withHistory(runs) {
  const browser = newBrowser();
  const tab = browser.openTab();
  expect(await importAll(tab.engine, fileOf(runs))).toBe('done');
  return { browser, ...tab };
}

test('10,000 runs are exported, and import again', async () => {
  const runs = finishedRuns(10_000);
  const { browser } = await withHistory(runs);
  const { text } = await exportAll(browser.openTab().engine, new Date());
  expect(JSON.stringify(inspectText(text).states.get('history').runs)).toBe(JSON.stringify(runs));
}, 120_000);

test('a long history in the first format is bound at the next filing, in order', async () => {
  const runs = finishedRuns(130);
  const browser = newBrowser();
  await browser.write('history', { format: 1, revision: 1, state: { runs } });
  const last = await finishOne(browser.openTab());
  expect((await browser.read('history')).state.runs).toHaveLength(31);
  expect(await exportedRuns(browser)).toEqual({ runs: [...runs, last], isWhole: true });
});

test('two tabs that bind at once bind each run once', async () => {
  const runs = finishedRuns(60);
  const browser = newBrowser();
  await browser.write('history', { format: 1, revision: 1, state: { runs } });
  const tabs = [browser.openTab(), browser.openTab()];
  const game = await tabs[0].load(tenDayMode);
  await Promise.all(skips(10).map(game.act));
  const { run } = (await tabs[1].load(tenDayMode)).state.value;
  await Promise.all(tabs.map(({ engine }) => playAgain(engine)));
  expect((await exportedRuns(browser)).runs).toEqual([...runs, run]);
  expect(await volumesIn(browser)).toHaveLength(1);
});

test('filing a run opens no volume', async () => {
  const { browser } = await withHistory(finishedRuns(1010));
  const tab = browser.openTab();
  await finishOne(tab);
  expect(new Set(tab.storage.read)).toEqual(new Set(['ten-day', 'ten-day:spare', 'history', 'history:spare']));
  expect((await tab.load(historyMode)).state.value.runs).toHaveLength(36);
});

test('a damaged volume is read from its spare, and a lost one is owned up to', async () => {
  const runs = finishedRuns(60);
  const { browser } = await withHistory(runs);
  const key = `volume:${(await browser.read('history')).state.volumes[0]}`;
  await browser.write(key, 'garbage');
  expect(await exportedRuns(browser)).toEqual({ runs, isWhole: true });
  await browser.write(`${key}:spare`, undefined);
  expect(await exportedRuns(browser)).toEqual({ runs: runs.slice(25), isWhole: false });
});

test('an import that is refused leaves no volumes behind', async () => {
  const browser = newBrowser();
  await browser.write('history', { format: 99 });
  expect(await importAll(browser.openTab().engine, fileOf(finishedRuns(80)))).toBe('newerHere');
  expect(await volumesIn(browser)).toEqual([]);
});

test('an earlier history keeps its volumes until it is deleted', async () => {
  const runs = finishedRuns(60);
  const { browser, engine } = await withHistory(runs);
  await importAll(engine, fileOf(finishedRuns(80, 5000)));
  await restore(engine, (await listEarlier(engine)).saves[0]);
  expect(await volumesIn(browser)).toHaveLength(3);
  await discard(engine, (await listEarlier(engine)).saves[0]);
  expect(await volumesIn(browser)).toHaveLength(1);
  expect(await exportedRuns(browser)).toEqual({ runs, isWhole: true });
});
