import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { runClock } from '../../src/engine/clock.ts';
import { careerMode } from '../../src/modes/career.ts';
import { newBrowser } from '../support/browser.ts';
import { tick } from '../support/career.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] }));
afterEach(() => vi.useRealTimers());

const minuteOf = (save) => save.career.today.minute;

async function beat(game, times) {
  for (let beats = 0; beats < times; beats++) {
    vi.advanceTimersByTime(100);
    // Refused, so it only waits its turn behind the tick.
    await game.act({ type: 'sleep' });
  }
}

test('ticks share a write, never more than a second of them, and stopping saves the rest', async () => {
  const browser = newBrowser();
  const { load, storage } = browser.openTab();
  const game = await load(careerMode);
  const stop = runClock(game, tick, 100, () => {});
  for (let minute = 1; minute <= 35; minute++) {
    await beat(game, 1);
    expect(minuteOf(game.state.value)).toBe(minute);
    expect(minuteOf((await browser.read('career')).state)).toBeGreaterThan(minute - 10);
  }
  expect(storage.writes).toBeLessThan(6);
  stop();
  await game.act({ type: 'sleep' });
  expect((await browser.read('career')).state).toEqual(game.state.value);
});

test('a tab gives up the clock once another has moved the game on', async () => {
  const browser = newBrowser();
  const game = await browser.openTab().load(careerMode);
  const overtaken = vi.fn();
  runClock(game, tick, 100, overtaken);
  await beat(game, 1);
  await (await browser.openTab().load(careerMode)).act(tick(50));
  await game.sync();
  await beat(game, 1);
  expect([overtaken.mock.calls.length, minuteOf(game.state.value)]).toEqual([1, 51]);
});

/** A game whose every action takes this long, and which notes the ticks that it is given. */
function costing(costMs: number) {
  const counts: number[] = [];
  let spent = 0;
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + spent);
  onTestFinished(() => clock.mockRestore());
  async function act(count: number) {
    counts.push(count);
    spent += costMs;
  }
  return { counts, game: { act, timesOvertaken: () => 0, sync: () => {} } };
}

test.each([
  { costMs: 3, beats: 120 },
  { costMs: 40, beats: 62 },
])(
  'where a beat costs $costMs ms, ten seconds bring $beats beats and the same two hours',
  async ({ costMs, beats }) => {
    const { counts, game } = costing(costMs);
    const stop = runClock(
      game,
      (count) => count,
      83,
      () => {},
    );
    await vi.advanceTimersByTimeAsync(2000);
    counts.length = 0;
    await vi.advanceTimersByTimeAsync(9960);
    stop();
    expect(Math.abs(counts.length - beats)).toBeLessThanOrEqual(1);
    expect(Math.abs(counts.reduce((all, count) => all + count) - 120)).toBeLessThanOrEqual(2);
    expect(vi.getTimerCount()).toBe(0);
  },
);
