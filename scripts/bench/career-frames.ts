import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { inCareer, WARM_UP_MS, whileRunning } from './career-page.ts';
import { exported, RUSH_HOUR } from './career-states.ts';
import type { Measure } from './measure.ts';
import { SETTLE_MS } from './phone.ts';

const RUNNING_MS = 8000;
const PAUSED_MS = 3000;
const WORK = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

/** Counts the frames that show a new time. It asks for a frame only where the game has already caused one. */
function watchClock(page: Page): Promise<{ updates: number; seconds: number }> {
  return page.evaluate(async (duration) => {
    const frames = new Set<number>();
    const observer = new MutationObserver(() => requestAnimationFrame((time) => frames.add(time)));
    observer.observe(document.querySelector('header time') as Element, { subtree: true, characterData: true });
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, duration));
    observer.disconnect();
    return { updates: frames.size, seconds: (performance.now() - start) / 1000 };
  }, RUNNING_MS);
}

/** The sum of some of the browser's own counters, in seconds. */
async function counted(devtools: CDPSession, names: readonly string[]): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  const wanted = metrics.filter(({ name }) => names.includes(name));
  if (wanted.length !== names.length) throw new Error('The browser does not report its work.');
  return wanted.reduce((sum, { value }) => sum + value, 0);
}

async function workWhilePaused(devtools: CDPSession): Promise<number> {
  const before = await counted(devtools, WORK);
  await sleep(PAUSED_MS);
  return ((await counted(devtools, WORK)) - before) * 1000;
}

export const careerFrames: Measure = async (sites) => {
  const rush = await exported(sites, RUSH_HOUR);
  return inCareer(sites.game, rush, async (page, devtools) => {
    await devtools.send('Performance.enable');
    const { updates, seconds, busy } = await whileRunning(page, rush, 12, async () => {
      await sleep(WARM_UP_MS);
      const before = await counted(devtools, ['TaskDuration']);
      const watched = await watchClock(page);
      return { ...watched, busy: (await counted(devtools, ['TaskDuration'])) - before };
    });
    // The last sale's takings are still fading.
    await sleep(SETTLE_MS);
    const withMusic = await workWhilePaused(devtools);
    // The music fades, and is then unplugged. The one check that the install finished, 20 s in, also passes meanwhile.
    await page.evaluate(() => document.querySelector<HTMLElement>('.sound-button')?.click());
    await sleep(2 * PAUSED_MS);
    const muted = await workWhilePaused(devtools);
    const [perSecond, share] = [Math.round((updates / seconds) * 10) / 10, (busy / seconds) * 100];
    return [
      {
        name: 'Karier: updates on screen each second at 12×',
        unit: '',
        target: { least: 6 },
        game: [perSecond],
      },
      { name: 'Karier: main thread busy meanwhile', unit: '%', target: { most: 40 }, game: [share] },
      {
        name: 'Karier: work while paused, muted',
        unit: 'ms',
        target: { most: 0 },
        percentile: 100,
        game: [muted],
      },
      { name: 'Karier: work while paused, with music', unit: 'ms', game: [withMusic] },
    ];
  });
};
