import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runClock, ticksPerBeat } from '../../src/engine/clock.ts';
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

test('a slow phone takes more ticks in a beat, up to a limit', () => {
  expect([1, 6, 50].map((costMs) => ticksPerBeat(1000 / 12, costMs))).toEqual([1, 3, 8]);
  expect(ticksPerBeat(1000, 50)).toBe(1);
});
