import { expect, test } from 'vitest';
import { clearFinishedReplays, finishedRuns, replayMode, replayOn } from '../../src/modes/replay.ts';
import { historyMode, playAgain, tenDayMode } from '../../src/modes/ten-day.ts';
import { importAll, inspectText } from '../../src/modes/transfer.ts';
import { writeExport } from '../../src/saves/export-file.ts';
import { bestAt, listRuns } from '../../src/sim/ten-day/bests.ts';
import { newBrowser } from '../support/browser.ts';
import { fixture } from '../support/fixtures.ts';
import { defaultDay, skip, skips } from '../support/ten-day.ts';

const playAll = (game, moves) => Promise.all(moves.map((move) => game.act(move)));

async function afterOneRun(browser = newBrowser()) {
  const { engine, load } = browser.openTab();
  const [game] = await Promise.all([tenDayMode, historyMode, replayMode].map(load));
  await playAll(game, skips(10));
  return { engine, game, first: game.state.value.run };
}

test('a run that has just ended is listed once, before and after it is filed', async () => {
  const { engine, first } = await afterOneRun();
  expect(finishedRuns(engine, [])).toEqual([first]);
  await clearFinishedReplays(engine);
  expect(finishedRuns(engine, [])).toEqual([first]);
  await playAgain(engine);
  expect(finishedRuns(engine, [])).toEqual([first]);
});

test('a replay leaves every run under way as it was, and sets no best', async () => {
  const { engine, game, first } = await afterOneRun();
  await playAgain(engine);
  await game.act(skip);
  await replayOn(engine, 99).act(skip);
  const replay = replayOn(engine, first.seed);
  await playAll(replay, [...defaultDay, ...skips(9)]);
  await clearFinishedReplays(engine);

  expect([game, replayOn(engine, 99), replay].map(({ state }) => state.value.run.day)).toEqual([2, 2, 1]);
  const listed = listRuns(finishedRuns(engine, []));
  expect(listed.map(({ replayOf }) => replayOf)).toEqual([undefined, 1]);
  expect(listed[1].profit).toBeGreaterThan(listed[0].profit);
  expect(bestAt(listed, 'profit').number).toBe(1);
});

test('a finished replay keeps its board while the history cannot take it', async () => {
  const browser = newBrowser();
  await browser.write('history', { format: 99 });
  const { engine, first } = await afterOneRun(browser);
  await playAll(replayOn(engine, first.seed), [...defaultDay, ...skips(9)]);
  await clearFinishedReplays(engine);
  expect(finishedRuns(engine, [])).toHaveLength(2);
});

test('giving up a replay frees only its own board, and never a finished one', async () => {
  const { engine } = await afterOneRun();
  const boards = [1, 2, 3].map((seed) => replayOn(engine, seed));
  await Promise.all([playAll(boards[0], skips(2)), playAll(boards[1], skips(2)), playAll(boards[2], skips(10))]);
  for (const seed of [1, 3]) await engine.open(replayMode).act({ type: 'giveUp', seed });
  expect(boards.map(({ state }) => state.value.run.day)).toEqual([1, 3, 11]);
});

test('a replay is neither listed nor filed in an imported history that lacks its original', async () => {
  const { engine, first } = await afterOneRun();
  await playAgain(engine);
  await playAll(replayOn(engine, first.seed), [...defaultDay, ...skips(9)]);
  const history = fixture('saves/history-1.json');
  await importAll(engine, inspectText(writeExport({ history }, new Date())));
  expect(finishedRuns(engine, [])).toEqual(history.state.runs);
  await clearFinishedReplays(engine);
  expect(engine.open(historyMode).state.value.runs).toEqual(history.state.runs);
});
