import { expect, type Page } from '@playwright/test';
import type { Site } from '../../../scripts/site.ts';
import { REPAIR } from '../../../src/pwa/messages.ts';
import { badge, expectDay } from './dashboard.ts';
import { fact } from './settings.ts';
import { button, notices, openSettings, returnToApp, untilOfflineReady } from './shell.ts';

export const OFFER = 'Versi baru sudah siap.';

export async function offerUpdate(page: Page, site: Site, build: string): Promise<void> {
  await expect(notices(page)).not.toContainText(OFFER);
  site.publish(build);
  // A return while the last check is still under way shares its answer.
  await expect(async () => {
    await returnToApp(page);
    await expect(notices(page)).toContainText(OFFER, { timeout: 2000 });
  }).toPass();
}

export async function accept(page: Page): Promise<void> {
  await Promise.all([page.waitForEvent('load'), button(notices(page), 'Perbarui').click()]);
}

/** Looks for an update once, and gives the state that its worker ends in. */
export function fateOfUpdate(page: Page): Promise<ServiceWorkerState> {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener('statechange', () => resolve(installing.state)));
  });
}

export async function expectToLaunchOffline(page: Page, site: Site): Promise<void> {
  await untilOfflineReady(page);
  await site.stop();
  await page.reload();
  await expectDay(page, 1);
  await openSettings(page);
  await expect(fact(page, 'Main tanpa internet')).toHaveText('Siap');
}

/** Recovery goes on behind the explanation, so a player who is quick may have to reload more than once. */
export async function reloadUntilItStarts(page: Page): Promise<void> {
  await expect(async () => {
    await page.reload();
    await expect(badge(page)).toBeVisible({ timeout: 5000 });
  }).toPass({ timeout: 40_000 });
}

/** Waits out any check of the cache that is under way, which would mend a test's damage too soon. */
export async function untilChecked(page: Page, { isQuick = false } = {}): Promise<void> {
  await page.evaluate(
    async (message) => {
      const { port1, port2 } = new MessageChannel();
      (await navigator.serviceWorker.ready).active.postMessage(message, [port2]);
      await new Promise((resolve) => {
        port1.onmessage = resolve;
      });
    },
    { ...REPAIR, isQuick },
  );
}

async function tamper(page: Page, pattern: RegExp, body: string | undefined): Promise<void> {
  const count = await page.evaluate(
    async ([pattern, body]) => {
      const cache = await caches.open((await caches.keys()).at(-1));
      const hit = (await cache.keys()).filter(({ url }) => pattern.test(url));
      for (const request of hit) {
        const { headers } = await cache.match(request);
        await (body === undefined ? cache.delete(request) : cache.put(request, new Response(body, { headers })));
      }
      return hit.length;
    },
    [pattern, body] as const,
  );
  expect(count).toBeGreaterThan(0);
}

/** Takes files out of the newest cache. */
export const lose = (page: Page, pattern: RegExp): Promise<void> => tamper(page, pattern, undefined);

/** Empties files in the newest cache. */
export const spoil = (page: Page, pattern: RegExp): Promise<void> => tamper(page, pattern, '');

/** Leaves every request whose address matches unanswered, as a stalled link does, until the returned function is called. */
export function stall(site: Site, pattern: RegExp): () => void {
  const held: (() => void)[] = [];
  site.intercept(({ url }, response) => {
    if (!pattern.test(url)) return;
    const socket = response.socket;
    socket.cork();
    // Ending a response would uncork it.
    socket.uncork = () => {};
    held.push(() => {
      delete socket.uncork;
      while (socket.writableCorked) socket.uncork();
    });
  });
  return () => {
    site.intercept(undefined);
    for (const release of held) release();
  };
}

export const reconnect = (page: Page): Promise<unknown> => page.evaluate(() => dispatchEvent(new Event('online')));
