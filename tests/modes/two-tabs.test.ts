import fc from 'fast-check';
import { expect, test } from 'vitest';
import { careerMode } from '../../src/modes/career.ts';
import { exportEarlier, listEarlier, restore, takeWayBack } from '../../src/modes/earlier.ts';
import { exportAll } from '../../src/modes/export.ts';
import { historyMode, playAgain, tenDayMode } from '../../src/modes/ten-day.ts';
import { importAll, inspectText } from '../../src/modes/transfer.ts';
import { writeExport } from '../../src/saves/export-file.ts';
import { holdTimers, newBrowser } from '../support/browser.ts';
import { fixture, fixtureText } from '../support/fixtures.ts';
import { buy, skip, skips } from '../support/ten-day.ts';

/** Each run as a text that the same run, played further, begins with. */
function runsIn(key, state) {
  const written = ({ seed, log }) => (log.length ? [`run ${seed} ${log.map((entry) => JSON.stringify(entry))}`] : []);
  if (key === 'ten-day') return written(state.run);
  if (key === 'history') return state.runs.flatMap(written);
  const { seed, day, today } = state.career;
  return today.minute ? [`career ${seed} day ${day} ${'.'.repeat(today.minute)}`] : [];
}

const onScreen = ({ engine }) =>
  [tenDayMode, historyMode, careerMode].flatMap((mode) => runsIn(mode.format.key, engine.open(mode).state.value));

/** By the player's own means: the export, and each earlier save's download. */
async function reachable({ engine }) {
  const { saves } = await listEarlier(engine);
  const downloads = await Promise.all(saves.map((save) => exportEarlier(engine, save, new Date())));
  return [(await exportAll(engine, new Date())).text, ...downloads.map(({ text }) => text)].flatMap((text) =>
    [...(inspectText(text).states ?? [])].flatMap(([key, state]) => runsIn(key, state)),
  );
}

const FILES = [
  fixtureText('saves/export-1.json'),
  writeExport({ 'ten-day': fixture('saves/ten-day-1.json') }, new Date(0)),
  writeExport({ career: fixture('saves/career-3.json') }, new Date(0)),
];

const DEEDS = {
  play: ({ engine }, pick) => engine.open(tenDayMode).act(pick % 2 ? skip : buy('novel', 1 + pick)),
  finish: ({ engine }) => Promise.all(skips(10).map(engine.open(tenDayMode).act)),
  playAgain: ({ engine }) => playAgain(engine),
  tick: ({ engine }, pick) => engine.open(careerMode).act({ type: 'tick', minutes: 1 + pick }),
  newCareer: ({ engine }) => engine.open(careerMode).act({ type: 'newCareer', seed: engine.newSeed() }),
  import: ({ engine }, pick) => importAll(engine, inspectText(FILES[pick % FILES.length])),
  look: ({ engine }) => engine.saveAll(),
  async undo({ engine }) {
    const { wayBack } = await listEarlier(engine);
    if (wayBack) await takeWayBack(engine, wayBack);
  },
  async restore({ engine }, pick) {
    const { saves } = await listEarlier(engine);
    if (saves.length) await restore(engine, saves[pick % saves.length]);
  },
};

const FAULTS = {
  slow: (browser, pick) => browser.stallNextWrite(3 + pick),
  slowThenFailing: (browser, pick) => browser.stallNextWrite(3 + pick, { fails: true }),
  full: ({ disk }) => Object.assign(disk, { isFull: true }),
  room: ({ disk }) => Object.assign(disk, { isFull: false }),
};

const isWarning = ({ engine }) => engine.games.value.some((game) => game.unsaved.value);

async function expectAllSaved(browser, tabs) {
  Object.assign(browser.disk, { isFull: false, stall: undefined });
  // A write that is still under way can outlast one more wait, but not these.
  for (const { engine } of [...tabs, ...tabs, ...tabs]) await engine.saveAll();
  for (const { engine } of [...tabs, ...tabs]) expect(await engine.saveAll()).toBe(true);
  expect(tabs.map(isWarning)).toEqual([false, false]);
}

test('whatever two tabs play, import, restore or lose, on any disk, every run stays within reach, once', async () => {
  holdTimers();
  const names = [...Object.keys(DEEDS), ...Object.keys(FAULTS), 'wipe', 'reload'];
  const deed = fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.nat(5));
  await fc.assert(
    fc.asyncProperty(fc.array(deed, { maxLength: 30, size: 'max' }), async (deeds) => {
      const browser = newBrowser();
      const tabs = [browser.openTab(), browser.openTab()];
      let played = new Set(tabs.flatMap(onScreen));
      for (const [name, at, pick] of deeds) {
        if (name === 'wipe') {
          await browser.wipe();
          // Only what a tab still holds can outlive a wipe.
          played = new Set(tabs.flatMap(onScreen));
        } else if (name === 'reload') {
          // A page saves as it is hidden. One that can't has told the player not to close it.
          if (!(await tabs[at].engine.saveAll()) || isWarning(tabs[at])) continue;
          tabs[at] = browser.openTab();
          onScreen(tabs[at]);
          await tabs[at].engine.saveAll();
        } else if (name in FAULTS) {
          FAULTS[name](browser, pick);
        } else {
          await DEEDS[name](tabs[at], pick);
        }
        for (const run of onScreen(tabs[at])) played.add(run);
      }
      await expectAllSaved(browser, tabs);
      const later = browser.openTab();
      const found = await reachable(later);
      expect([...played].filter((run) => !found.some((other) => other.startsWith(run)))).toEqual([]);
      for (const tab of tabs) expect(onScreen(tab)).toEqual(onScreen(later));

      const kept = (await listEarlier(later.engine)).saves.map(({ state }) => JSON.stringify(state));
      const filed = runsIn('history', later.engine.open(historyMode).state.value);
      for (const each of [kept, filed]) expect(new Set(each).size).toBe(each.length);
    }),
    { numRuns: 300 },
  );
}, 120_000);
