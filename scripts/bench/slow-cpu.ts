import type { CDPSession, Page } from '@playwright/test';

export const CPU_SLOWDOWN = 4;
const TOLERANCE = 0.3;
const TRIES = 6;

/** What DevTools is told. Its slowdown can be twice the number given, so `calibrate` corrects this. */
let rate = CPU_SLOWDOWN;

export async function slowDown(devtools: CDPSession, by: number = rate): Promise<void> {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: by });
}

function timeWork(page: Page): Promise<number> {
  return page.evaluate(() => {
    const times = Array.from({ length: 7 }, () => {
      const start = performance.now();
      for (let count = 0; count < 200_000; count++) JSON.parse('[1, 2]');
      return performance.now() - start;
    });
    return times.sort((a, b) => a - b)[3] as number;
  });
}

/** Finds the rate at which fixed work takes `CPU_SLOWDOWN` times as long, and keeps the nearest for later pages. */
export async function calibrate(page: Page, devtools: CDPSession): Promise<{ rate: number; slowdown: number }> {
  const miss = (slowdown: number): number => Math.abs(slowdown - CPU_SLOWDOWN);
  let best = { rate, slowdown: Number.POSITIVE_INFINITY };
  for (let tries = 0, next = rate; tries < TRIES && miss(best.slowdown) > TOLERANCE; tries++) {
    await slowDown(devtools, 1);
    const usual = await timeWork(page);
    await slowDown(devtools, next);
    const slowdown = (await timeWork(page)) / usual;
    if (miss(slowdown) < miss(best.slowdown)) best = { rate: next, slowdown };
    next = 1 + ((next - 1) * (CPU_SLOWDOWN - 1)) / Math.max(1, slowdown - 1);
  }
  rate = best.rate;
  await slowDown(devtools);
  return best;
}
