import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import type { Speed } from '../../src/sim/career/content/settings.ts';
import type { CareerSave } from '../../src/sim/career/step.ts';
import { readState, writeState } from '../stored-save.ts';
import { install } from './actions.ts';
import type { Saved } from './career-states.ts';
import { SETTLE_MS, withPhone } from './phone.ts';

/** Until the clock has settled on its pace, and the browser has compiled what a tick runs. */
export const WARM_UP_MS = 2000;

/** Launches the installed game into a saved career, which opens paused. */
export function inCareer<T>(
  url: string,
  { format, state }: Saved,
  use: (page: Page, devtools: CDPSession) => Promise<T>,
): Promise<T> {
  return withPhone(async (launch) => {
    await launch((page) => install(page, url, writeState(format, state)));
    return launch(async (page, devtools) => {
      await page.goto(`${url}#/karier`);
      await page.waitForFunction(() => document.querySelector('[data-drawn]'));
      await sleep(SETTLE_MS);
      return use(page, devtools);
    });
  });
}

/** By its name, which outlasts a change of layout. False if there is no such button. */
function press(page: Page, name: string): Promise<boolean> {
  return page.evaluate((wanted) => {
    const button = [...document.querySelectorAll('button')].find(
      (each) => each.textContent === wanted || each.ariaLabel === wanted,
    );
    button?.click();
    return !!button;
  }, name);
}

/** Runs the clock during `work`, pauses it, and fails unless the saved day moved on. */
export async function whileRunning<T>(page: Page, from: Saved, speed: Speed, work: () => Promise<T>): Promise<T> {
  if (await press(page, 'Mulai')) await sleep(SETTLE_MS / 2);
  if (!(await press(page, `${speed}×`))) throw new Error(`The shop has no button for ${speed}×.`);
  const result = await work();
  const hasStopped = (await press(page, 'Mulai')) || !(await press(page, 'Jeda'));
  await sleep(SETTLE_MS);
  const { day, today } = (await page.evaluate<CareerSave>(readState(from.format))).career;
  const before = from.state.career;
  if (hasStopped || day !== before.day || today.closed || today.minute <= before.today.minute) {
    throw new Error('The clock did not run throughout the measure.');
  }
  return result;
}
