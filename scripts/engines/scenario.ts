import assert from 'node:assert/strict';
import type { Site } from '../site.ts';
import type { Driver } from './driver.ts';
import { eventually } from './eventually.ts';

/** Named steps, run in order in a fresh browser with a site of its own. The first to fail ends it. */
export type Scenario = (driver: Driver, site: Site) => Record<string, () => Promise<void>>;

/** Waits until each text is there for a player to see. */
export function shows(driver: Driver, ...texts: string[]): Promise<void> {
  return eventually(async () => {
    const screen = String(await driver.evaluate('document.body.innerText'));
    for (const text of texts) assert(screen.includes(text), `The screen lacks "${text}":\n${screen}`);
  });
}

/** Await this before a first reload: WebKit can leave a page that loads during activation uncontrolled. */
export async function workerTakesOver(driver: Driver): Promise<void> {
  const state = 'navigator.serviceWorker.controller?.state';
  await eventually(async () => assert.equal(await driver.evaluate(state), 'activated'));
}

export async function goOffline(driver: Driver, site: Site): Promise<void> {
  await workerTakesOver(driver);
  await site.stop();
}
