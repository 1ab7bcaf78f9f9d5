import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { install, open, SHOWN } from './actions.ts';
import { HALF_PLAYED } from './launch.ts';
import type { Measure } from './measure.ts';
import { SETTLE_MS, withPhone } from './phone.ts';

async function shiftOf(page: Page, url: string, selector: string): Promise<number> {
  await open(page, url, selector);
  await sleep(SETTLE_MS);
  return page.evaluate(() => window.probe.shift);
}

export const layoutShift: Measure = ({ game: url }) =>
  withPhone(async (launch) => {
    const first = await launch(async (page) => {
      const shift = await shiftOf(page, url, SHOWN.dashboard);
      await install(page, url, HALF_PLAYED);
      return shift;
    });
    const later = await launch((page) => shiftOf(page, url, SHOWN.move));
    const name = 'Layout shift, worst first visit or launch';
    return [{ name, unit: '', target: { most: 0 }, percentile: 100, game: [first, later] }];
  });
