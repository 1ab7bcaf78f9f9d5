import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { skip } from '../support/ten-day.ts';
import { DAY_TWO, expectDay, openGame, perform } from './support/dashboard.ts';
import { accept, fateOfUpdate, lose, OFFER, offerUpdate, reloadUntilItStarts, spoil } from './support/offline.ts';
import { fact } from './support/settings.ts';
import { button, notices, openSettings, untilOfflineReady } from './support/shell.ts';
import { expect, test } from './support/test.ts';

const NEXT = /^99\.0\.0 /;
let nextBuild: string;

// One worker, so that the next version is built once.
test.describe.configure({ mode: 'default' });

test.beforeAll(() => {
  nextBuild = mkdtempSync(join(tmpdir(), 'senja-build-'));
  execSync(`npx vite build --logLevel error --outDir "${nextBuild}"`, {
    env: { ...process.env, NODE_ENV: 'production', SENJA_VERSION: '99.0.0' },
  });
});
test.afterAll(() => rmSync(nextBuild, { recursive: true }));

test.beforeEach(async ({ page }) => {
  await openGame(page, DAY_TWO);
  await untilOfflineReady(page);
});

for (const visit of ['first', 'later']) {
  test(`on a ${visit} visit, accepting an update reloads once and resumes`, async ({ page, site }) => {
    if (visit === 'later') await openGame(page);
    let loads = 0;
    page.on('load', () => loads++);
    await offerUpdate(page, site, nextBuild);
    await perform(page, skip);
    await accept(page);
    await expectDay(page, 3);
    await site.stop();
    await openSettings(page);
    await expect(fact(page, 'Versi')).toHaveText(NEXT);
    await expect(notices(page)).toBeEmpty();
    expect(loads).toBe(1);
  });
}

test('an update that is put off leaves the old version running, and is offered again', async ({ page, site }) => {
  await offerUpdate(page, site, nextBuild);
  await button(notices(page), 'Nanti').click();
  await expect(notices(page)).toBeEmpty();
  await openSettings(page);
  await expect(fact(page, 'Versi')).not.toHaveText(NEXT);
  await page.reload();
  await expect(notices(page)).toContainText(OFFER);
});

test('a launch finds the update, which downloads only what changed and then drops the old files', async ({
  page,
  site,
}) => {
  site.publish(nextBuild);
  site.requests.length = 0;
  await page.reload();
  await expect(notices(page)).toContainText(OFFER);
  const fetched = site.requests.map((address) => address.slice(1)).filter((name) => /-.*\.(js|css)$/.test(name));
  expect(fetched).not.toEqual([]);
  expect(fetched.filter((name) => existsSync(join('dist', name)))).toEqual([]);
  await accept(page);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('another tab is not reloaded, plays on, and still reaches the settings', async ({ page, context, site }) => {
  const other = await context.newPage();
  await openGame(other);
  await other.evaluate('window.untouched = true');
  await offerUpdate(page, site, nextBuild);
  await accept(page);
  await perform(other, skip);
  await expectDay(page, 3);
  expect(await other.evaluate('window.untouched')).toBe(true);
  await openSettings(other);
  await expect(fact(other, 'Versi')).toHaveText(NEXT);
});

test('where the network fails midway, the old version runs on, offline too', async ({ page, site }) => {
  site.publish(nextBuild);
  site.cut(/settings-page.*\.js/);
  expect(await fateOfUpdate(page)).toBe('redundant');
  await expect(notices(page)).toBeEmpty();
  await site.stop();
  await openGame(page);
  await perform(page, skip);
  await openSettings(page);
  await expect(fact(page, 'Versi')).not.toHaveText(NEXT);
});

const UNFINISHED_UPLOADS = {
  'the main script is cut short': ({ url }, response) =>
    /launch.*\.js$/.test(url) &&
    response
      .writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'max-age=31536000' })
      .end(readFileSync(join(nextBuild, url)).subarray(0, 9000)),
  'only sw.js is new, and unknown files get the old front page': ({ url }, response) =>
    !existsSync(join('dist', url)) &&
    response.writeHead(200, { 'content-type': 'text/html' }).end(readFileSync('dist/index.html')),
};

for (const [state, host] of Object.entries(UNFINISHED_UPLOADS)) {
  test(`while ${state}, no update is offered; the finished upload is`, async ({ page, site }) => {
    site.intercept(host);
    site.publish(nextBuild);
    expect(await fateOfUpdate(page)).toBe('redundant');
    site.intercept(undefined);
    await offerUpdate(page, site, nextBuild);
    await accept(page);
    await site.stop();
    await expectDay(page, 2);
    await openSettings(page);
    await expect(fact(page, 'Versi')).toHaveText(NEXT);
    await expect(fact(page, 'Main tanpa internet')).toHaveText('Siap');
  });
}

test('where the main script is lost and the host has moved on, the advised reload helps', async ({ page, site }) => {
  site.publish(nextBuild);
  await lose(page, /launch.*\.js$/);
  await reloadUntilItStarts(page);
  await expectDay(page, 2);
  await openSettings(page);
  await expect(fact(page, 'Versi')).toHaveText(NEXT);
});

test('an update that was spoiled while it waited does not replace a whole version', async ({ page, site }) => {
  await offerUpdate(page, site, nextBuild);
  await site.stop();
  await spoil(page, /launch.*\.js$/);
  await accept(page);
  await expectDay(page, 2);
  await openSettings(page);
  await expect(fact(page, 'Versi')).not.toHaveText(NEXT);
});
