import { readFileSync } from 'node:fs';
import { expectDay, openGame } from './support/dashboard.ts';
import { fact } from './support/settings.ts';
import { openSettings, untilOfflineReady } from './support/shell.ts';
import { expect, test } from './support/test.ts';

async function expectToLaunchOffline(page, site) {
  await untilOfflineReady(page);
  await site.stop();
  await page.reload();
  await expectDay(page, 1);
  await openSettings(page);
  await expect(fact(page, 'Main tanpa internet')).toHaveText('Siap');
}

test('a launch is answered from the cache by the browser itself, not by the worker', async ({ page }) => {
  await openGame(page);
  await untilOfflineReady(page);
  await page.goto('icon.svg');
  await page.goto('./#/klasik');
  await expectDay(page, 1);
  const sources = await page.evaluate(() =>
    performance
      .getEntries()
      .filter(({ entryType, name }) => entryType === 'navigation' || /launch-.*\.js$/.test(name))
      .map((entry) => entry.workerFinalSourceType),
  );
  expect(sources).toEqual(['cache', 'cache']);
});

test('it works offline from a host that varies its answers and redirects to drop `.html`', async ({ page, site }) => {
  site.intercept((request, response) => {
    response.setHeader('vary', 'User-Agent, Origin, Accept');
    delete request.headers['accept-encoding'];
    if (request.url.endsWith('.html')) response.writeHead(308, { location: request.url.slice(0, -5) }).end();
  });
  await openGame(page);
  await expectToLaunchOffline(page, site);
});

const FAULTS = {
  'the network drops': (response) => response.destroy().end(),
  'the host answers with its front page': (response) =>
    response
      .writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' })
      .end(readFileSync('dist/index.html')),
};

for (const [fault, answer] of Object.entries(FAULTS)) {
  test(`where ${fault} during the first install, it tries again for only what it lacks`, async ({ page, site }) => {
    const lost = /settings-page.*\.js/;
    site.intercept((request, response) => lost.test(request.url) && answer(response));
    await page.clock.install();
    await openGame(page);
    await expect.poll(() => site.requests.join()).toMatch(lost);
    await expect.poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration()))).toBe(true);

    site.intercept(undefined);
    site.requests.length = 0;
    await page.clock.fastForward(20_000);
    await untilOfflineReady(page);
    expect(site.requests.filter((address) => address !== '/sw.js')).toEqual([expect.stringMatching(lost)]);
    await expectToLaunchOffline(page, site);
  });
}
