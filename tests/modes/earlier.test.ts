import fc from 'fast-check';
import { expect, test } from 'vitest';
import { careerMode } from '../../src/modes/career.ts';
import { exportEarlier, listEarlier, restore, takeWayBack } from '../../src/modes/earlier.ts';
import { historyMode, playAgain, tenDayMode } from '../../src/modes/ten-day.ts';
import { exportAll, importAll, inspectText } from '../../src/modes/transfer.ts';
import { writeExport } from '../../src/saves/export-file.ts';
import { newBrowser } from '../support/browser.ts';
import { fixture, fixtureText } from '../support/fixtures.ts';
import { buy, skip, skips } from '../support/ten-day.ts';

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
  await takeWayBack(engine, saves, wayBack);
  expect((await load(tenDayMode)).state.value.run.day).toBe(2);
});

test('a frozen database with volumes and earlier saves opens whole', async () => {
  const { engine } = await browserWith('database-2');
  const { text, isWhole } = await exportAll(engine, new Date());
  expect([inspectText(text).states.get('history').runs.length, isWhole]).toEqual([50, true]);
  expect(await listEarlier(engine)).toMatchObject({
    saves: [{ cause: 'imported', state: { run: { day: 2 } } }],
    wayBack: { undone: false },
  });
});

test.each([
  ['a new career', { type: 'newCareer', seed: 5 }],
  ['going back to a morning', { type: 'goBack', day: 1 }],
])('%s keeps the career that it leaves, even if storage is failing just then', async (_, action) => {
  const { engine, load, storage } = newBrowser().openTab();
  const game = await load(careerMode);
  await game.act({ type: 'tick', minutes: 90 });
  const left = game.state.value;
  storage.failure = new Error('full');
  await game.act(action);
  storage.failure = undefined;
  await game.sync();
  expect(game.state.value.career.today.minute).toBe(0);
  expect((await listEarlier(engine)).saves).toMatchObject([{ state: left, cause: 'abandoned' }]);
});

test('a save that another tab has restored is not restored again', async () => {
  const { browser, engine } = await browserWith('database-2');
  const [save] = (await listEarlier(engine)).saves;
  expect([await restore(browser.openTab().engine, save), await restore(engine, save)]).toEqual(['done', 'gone']);
});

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
  return [(await exportAll(engine, new Date())).text, ...downloads].flatMap((text) =>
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
    const { saves, wayBack } = await listEarlier(engine);
    if (wayBack) await takeWayBack(engine, saves, wayBack);
  },
  async restore({ engine }, pick) {
    const { saves } = await listEarlier(engine);
    if (saves.length) await restore(engine, saves[pick % saves.length]);
  },
};

test('whatever two tabs play, import, restore or lose to a wipe, every run stays within reach', async () => {
  const deed = fc.tuple(fc.constantFrom(...Object.keys(DEEDS), 'wipe', 'reload'), fc.nat(1), fc.nat(5));
  await fc.assert(
    fc.asyncProperty(fc.array(deed, { maxLength: 25, size: 'max' }), async (deeds) => {
      const browser = newBrowser();
      const tabs = [browser.openTab(), browser.openTab()];
      let played = new Set(tabs.flatMap(onScreen));
      for (const [name, at, pick] of deeds) {
        if (name === 'wipe') {
          await browser.wipe();
          // Only what a tab still holds can outlive a wipe.
          played = new Set(tabs.flatMap(onScreen));
        } else if (name === 'reload') {
          // A page saves as it is hidden.
          await tabs[at].engine.saveAll();
          tabs[at] = browser.openTab();
          onScreen(tabs[at]);
          await tabs[at].engine.saveAll();
        } else {
          await DEEDS[name](tabs[at], pick);
        }
        for (const run of onScreen(tabs[at])) played.add(run);
      }
      for (const { engine } of tabs) await engine.saveAll();
      const found = await reachable(browser.openTab());
      expect([...played].filter((run) => !found.some((other) => other.startsWith(run)))).toEqual([]);
    }),
    { numRuns: 200 },
  );
}, 120_000);
