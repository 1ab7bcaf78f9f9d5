import { REPAIR } from '../../src/pwa/messages.ts';
import { balance } from './support/career.ts';
import { openGame } from './support/dashboard.ts';
import { expectToLaunchOffline, lose, reloadUntilItStarts, spoil, untilChecked } from './support/offline.ts';
import { fact } from './support/settings.ts';
import { button, link, openSettings, returnToApp } from './support/shell.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

const readiness = (page) => fact(page, 'Main tanpa internet');

async function expectReady(page) {
  await openSettings(page);
  await expect(readiness(page)).toHaveText('Siap');
  await button(page, 'Kembali').click();
  await untilChecked(page);
}

test.beforeEach(async ({ page }) => {
  await openGame(page);
  await expectReady(page);
  await page.goto('icon.svg');
});

test('a deleted cache is refilled by the next launch', async ({ page, site }) => {
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await openGame(page);
  await expectReady(page);
  await expectToLaunchOffline(page, site);
});

test('offline play is not called ready until a lost file is back', async ({ page, site }) => {
  await openGame(page);
  await expectReady(page);
  site.cut(/./);
  await lose(page, /karier\.css$/);
  await openSettings(page);
  await expect(readiness(page)).toHaveText('Belum siap');
  site.cut(undefined);
  await returnToApp(page);
  await expect(readiness(page)).toHaveText('Siap');
});

test('a spoiled page script is replaced, and nothing else is downloaded', async ({ page, site }) => {
  await spoil(page, /\/shop\.js$/);
  site.requests.length = 0;
  await openGame(page);
  await expectReady(page);
  expect(site.requests.filter((address) => !/sw\.js|\/shop\.js/.test(address))).toEqual([]);
  await site.stop();
  await link(page, 'Karier').click();
  await expect(balance(page)).toBeVisible();
});

test('a launch reads no file for its digest, but a minute of play mends a spoiled one unasked', async ({
  page,
  site,
}) => {
  await spoil(page, /karier\.css$/);
  await page.clock.install();
  await page.addInitScript(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message, ports) {
      window.asked = message;
      postMessage.call(this, message, ports);
    };
  });
  site.requests.length = 0;
  await openGame(page);
  await expect.poll(() => page.evaluate(() => window.asked)).toEqual({ ...REPAIR, isQuick: true });
  await untilChecked(page, { isQuick: true });
  expect(site.requests.join()).not.toContain('karier.css');
  await page.clock.fastForward(60_000);
  await expect.poll(() => site.requests.join()).toContain('karier.css');
});

test('a lost file is fetched by the next launch, unasked', async ({ page, site }) => {
  await lose(page, /karier\.css$/);
  site.requests.length = 0;
  await openGame(page);
  await expect.poll(() => site.requests.join()).toContain('karier.css');
});

test('a page that is spoiled during play opens on the first retry', async ({ page }) => {
  await openGame(page);
  await expectReady(page);
  await spoil(page, /\/shop\.js$/);
  await link(page, 'Karier').click();
  await button(page, 'Coba lagi').click();
  await expect(balance(page)).toBeVisible();
});

const SPOILED = { 'the main script': /launch.*\.js$/, 'every script': /\.js$/ };

for (const [what, pattern] of Object.entries(SPOILED)) {
  test(`with ${what} spoiled, a reload starts the game`, async ({ page, site }) => {
    await spoil(page, pattern);
    await page.goto('./');
    await reloadUntilItStarts(page);
    await expectReady(page);
    await expectToLaunchOffline(page, site);
  });
}

test('a spoiled launch page, which can ask for nothing, is replaced once the worker next starts', async ({ page }) => {
  await spoil(page, /\/$/);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await page.goto('./');
  await expect(page).toHaveTitle('');
  await reloadUntilItStarts(page);
});
