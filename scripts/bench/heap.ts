import type { CDPSession, Page } from '@playwright/test';
import { type Measure, ofBarePage } from './measure.ts';
import { onNewPhone } from './phone.ts';
import { playThrough } from './taps.ts';

/** In megabytes, after a garbage collection. */
export async function heapInUse(devtools: CDPSession): Promise<number> {
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

function heapAfter(use: (page: Page) => Promise<unknown>): Promise<number> {
  return onNewPhone(async (page, devtools) => {
    await use(page);
    return heapInUse(devtools);
  });
}

export const heap: Measure = async (sites) => {
  const bare = await ofBarePage(sites, (url) => heapAfter((page) => page.goto(url)));
  const game = await heapAfter((page) => playThrough(page, sites.game));
  return [{ name: 'JS heap after a whole game', unit: 'MB', target: { most: 3 }, game: [game], bare }];
};
