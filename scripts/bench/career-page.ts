import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { careerFormat } from '../../src/saves/career/format.ts';
import type { CareerSave } from '../../src/sim/career/step.ts';
import { readState, writeState } from '../stored-save.ts';
import { install } from './actions.ts';
import { SETTLE_MS, withPhone } from './phone.ts';

const SPEEDS = '.speeds button';

/** Launches the installed game into a saved career, which opens paused. */
export function inCareer<T>(
  url: string,
  save: CareerSave,
  use: (page: Page, devtools: CDPSession) => Promise<T>,
): Promise<T> {
  return withPhone(async (launch) => {
    await launch((page) => install(page, url, writeState(careerFormat, save)));
    return launch(async (page, devtools) => {
      await page.goto(`${url}#/karier`);
      await page.waitForFunction((selector) => document.querySelector(selector), SPEEDS);
      await sleep(SETTLE_MS);
      return use(page, devtools);
    });
  });
}

/** The speeds run from the pause to the fastest. */
function pressSpeed(page: Page, index: number): Promise<void> {
  return page.evaluate(
    (wanted) => [...document.querySelectorAll<HTMLElement>(wanted.selector)].at(wanted.index)?.click(),
    { selector: SPEEDS, index },
  );
}

/** Runs the clock at its fastest during `work`, pauses it, and fails unless the saved day moved on. */
export async function whileRunning<T>(page: Page, from: CareerSave, work: () => Promise<T>): Promise<T> {
  await pressSpeed(page, -1);
  const result = await work();
  await pressSpeed(page, 0);
  await sleep(SETTLE_MS);
  const { day, today } = (await page.evaluate<CareerSave>(readState(careerFormat))).career;
  if (day !== from.career.day || today.closed || today.minute <= from.career.today.minute) {
    throw new Error('The clock did not run throughout the measure.');
  }
  return result;
}
