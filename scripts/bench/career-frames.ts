import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { inCareer, whileRunning } from './career-page.ts';
import { busiestDay } from './career-states.ts';
import type { Measure } from './measure.ts';

const RUNNING_MS = 8000;
const PAUSED_MS = 3000;
const WORK = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

/** The gap before each frame, and the minutes that the clock shown moved by each time that it did. */
function watchFrames(page: Page): Promise<{ gaps: number[]; steps: number[] }> {
  return page.evaluate(async (duration) => {
    const gaps: number[] = [];
    const steps: number[] = [];
    const clock = document.querySelector('header time') as Element;
    let shown = Number.NaN;
    const start = await new Promise(requestAnimationFrame);
    for (let last = start; last - start < duration; ) {
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
      const [hour = 0, minute = 0] = clock.textContent.split(':').map(Number);
      if (hour * 60 + minute > shown) steps.push(hour * 60 + minute - shown);
      shown = hour * 60 + minute;
    }
    return { gaps, steps };
  }, RUNNING_MS);
}

async function workSoFar(devtools: CDPSession): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  const counted = metrics.filter(({ name }) => WORK.includes(name));
  if (counted.length !== WORK.length) throw new Error('The browser does not report its work.');
  return counted.reduce((sum, { value }) => sum + value * 1000, 0);
}

export const careerFrames: Measure = ({ game: url }) => {
  const { rush } = busiestDay();
  return inCareer(url, rush, async (page, devtools) => {
    const { gaps, steps } = await whileRunning(page, rush, () => watchFrames(page));
    await devtools.send('Performance.enable');
    const before = await workSoFar(devtools);
    await sleep(PAUSED_MS);
    const paused = (await workSoFar(devtools)) - before;
    const common = { unit: 'ms', bare: [] } as const;
    return [
      { ...common, name: 'Karier: frame at 12×, 95th percentile', target: { most: 20 }, percentile: 95, game: gaps },
      { ...common, name: 'Karier: game minutes in each redraw at 12×', unit: '', game: steps },
      { ...common, name: 'Karier: work while paused', target: { most: 0 }, percentile: 100, game: [paused] },
    ];
  });
};
