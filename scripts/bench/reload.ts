import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { open, SHOWN } from './actions.ts';
import type { Measure } from './measure.ts';
import { onNewPhone, SETTLE_MS } from './phone.ts';
import { painted } from './probe.ts';

async function timeReload(page: Page): Promise<number> {
  await page.reload();
  return painted(page, SHOWN.dashboard);
}

/** A second after the first visit, while the game's files are still on their way, and again once they have come. */
export const reload: Measure = ({ game: url }) =>
  onNewPhone(async (page) => {
    await open(page, url, SHOWN.dashboard);
    await sleep(SETTLE_MS);
    const soon = await timeReload(page);
    await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
    await sleep(SETTLE_MS / 4);
    const cached = await timeReload(page);
    return [
      { name: 'A reload a second after the first visit', unit: 'ms', game: [soon] },
      { name: 'A reload as soon as the game is cached', unit: 'ms', game: [cached] },
    ];
  });
