import { readFileSync } from 'node:fs';
import { balance } from './support/career.ts';
import { expectDay, openGame } from './support/dashboard.ts';
import { expectToLaunchOffline } from './support/offline.ts';
import { fact } from './support/settings.ts';
import { untilOfflineReady } from './support/shell.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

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

test('it works offline from a host that varies its answers and redirects its files', async ({ page, site }) => {
  site.intercept((request, response) => {
    response.setHeader('vary', 'User-Agent, Origin, Accept');
    delete request.headers['accept-encoding'];
    if (/launch.*\.\w+$/.test(request.url)) response.writeHead(308, { location: `${request.url}?moved` }).end();
  });
  await openGame(page);
  await expectToLaunchOffline(page, site);
});

test('it works offline from a host that adds a script to HTML', async ({ page, site }) => {
  site.intercept(({ url }, response) => {
    if (!/(\/|\.html)$/.test(url)) return;
    const html = readFileSync(`dist${url.replace(/\/$/, '/index.html')}`, 'utf8');
    response.writeHead(200, { 'content-type': 'text/html' }).end(`${html}<script src="counter.js"></script>`);
  });
  await openGame(page);
  expect(site.requests).toContain('/counter.js');
  await expectToLaunchOffline(page, site);
});

for (const host of ['leaves the slash off', 'takes the slash off']) {
  test(`it all works at /game on a host that ${host}`, async ({ page, site }) => {
    site.intercept((request, response) => {
      const [path, query] = request.url.split('?');
      if (!path.startsWith('/game')) response.writeHead(404).end();
      else if (path === '/game/' && host === 'takes the slash off') {
        response.writeHead(308, { location: `/game?${query}` }).end();
      } else request.url = path.slice('/game'.length) || '/';
    });
    await page.goto('game?from=chat#/pengaturan', { waitUntil: 'commit' });
    await expect(fact(page, 'Main tanpa internet')).toHaveText('Siap');
    expect(page.url()).toBe(`${site.url}game/?from=chat#/pengaturan`);
    await site.stop();
    await page.reload();
    await page.goto('game/?from=chat#/karier');
    await expect(balance(page)).toBeVisible();
  });
}

const FAULTS = {
  'a file is cut short, and may be cached for a year': (response) =>
    response.writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'max-age=31536000' }).end('import{'),
  'the network drops': (response) => response.destroy().end(),
  'the host answers with its front page': (response) =>
    response
      .writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' })
      .end(readFileSync('dist/index.html')),
};

for (const [fault, answer] of Object.entries(FAULTS)) {
  test(`where ${fault} during the first install, it tries again for only what it lacks`, async ({ page, site }) => {
    const lost = /\/settings-page\.js/;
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
