// What drains a battery: the processor time of every thread of the browser. These measures run with no slowdown,
// since DevTools slows a thread by keeping it busy.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from '@playwright/test';
import { writeState } from '../stored-save.ts';
import { install, SHOWN } from './actions.ts';
import { inCareer, WARM_UP_MS, whileRunning } from './career-page.ts';
import { exported, RUSH_HOUR, YOUNG_SHOP } from './career-states.ts';
import { HALF_PLAYED } from './launch.ts';
import type { Figure, Measure, Sites } from './measure.ts';
import { withPhone } from './phone.ts';
import { slowDown } from './slow-cpu.ts';

const RUNNING_MS = 8000;
/** Long enough for all that a launch sets going, the service worker's checks included. */
const AFTERMATH_MS = 4000;

/** The milliseconds of processor that all of the browser's processes use during `work`. */
async function spentOn(page: Page, work: () => Promise<unknown>): Promise<number> {
  const browser = await (page.context().browser() as Browser).newBrowserCDPSession();
  const look = async (): Promise<{ id: number; cpuTime: number }[]> =>
    (await browser.send('SystemInfo.getProcessInfo')).processInfo;
  const before = new Map((await look()).map(({ id, cpuTime }) => [id, cpuTime]));
  await work();
  return (await look()).reduce((sum, { id, cpuTime }) => sum + (cpuTime - (before.get(id) ?? 0)) * 1000, 0);
}

async function shareWhileRunning(sites: Sites, file: string): Promise<number> {
  const saved = await exported(sites, file);
  return inCareer(sites.game, saved, async (page, devtools) => {
    await slowDown(devtools, 1);
    return whileRunning(page, saved, 4, async () => {
      await sleep(WARM_UP_MS);
      const start = performance.now();
      return (100 * (await spentOn(page, () => sleep(RUNNING_MS)))) / (performance.now() - start);
    });
  });
}

export const careerProcessor: Measure = async (sites) => [
  { name: 'Karier: share of a core at 4×, rush hour', unit: '%', game: [await shareWhileRunning(sites, RUSH_HOUR)] },
  { name: 'Karier: share of a core at 4×, day 12', unit: '%', game: [await shareWhileRunning(sites, YOUNG_SHOP)] },
];

/** Runs in the page. */
function untilThere(selector: string): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(
      () => document.querySelector(selector) && requestAnimationFrame(() => resolve()),
    );
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    if (document.querySelector(selector)) resolve();
  });
}

async function mainThreadMs(devtools: CDPSession): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN) * 1000;
}

function costOfLaunch(name: string, url: string, save: string, selector: string): Promise<Figure[]> {
  return withPhone(async (launch) => {
    await launch((page) => install(page, url.replace(/#.*/, ''), save));
    return launch(async (page, devtools) => {
      await slowDown(devtools, 1);
      await devtools.send('Performance.enable');
      let main = 0;
      const showing = await spentOn(page, async () => {
        await page.goto(url, { waitUntil: 'commit' });
        await page.evaluate(untilThere, selector);
        main = await mainThreadMs(devtools);
      });
      const after = await spentOn(page, () => sleep(AFTERMATH_MS));
      return [
        { name: `${name}: main thread’s processor time until it shows`, unit: 'ms', game: [main] },
        { name: `${name}: the whole browser’s`, unit: 'ms', game: [showing] },
        { name: `${name}: the whole browser’s in the next 4 s`, unit: 'ms', game: [after] },
      ];
    });
  });
}

export const launchProcessor: Measure = ({ game }) => costOfLaunch('Ten-day launch', game, HALF_PLAYED, SHOWN.move);

export const careerLaunchProcessor: Measure = async (sites) => {
  const { format, state } = await exported(sites, RUSH_HOUR);
  return costOfLaunch('Karier’s launch', `${sites.game}#/karier`, writeState(format, state), '[data-drawn]');
};
