import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { skip } from '../support/ten-day.ts';
import { DAY_TWO, expectDay, openGame, perform } from './support/dashboard.ts';
import { fact } from './support/settings.ts';
import { button, notices, openSettings, returnToApp, untilOfflineReady } from './support/shell.ts';
import { expect, test } from './support/test.ts';

const OFFER = 'Versi baru sudah siap.';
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

async function offerUpdate(page, site) {
  await expect(notices(page)).toBeEmpty();
  site.publish(nextBuild);
  // A return while the last check is still under way shares its answer.
  await expect(async () => {
    await returnToApp(page);
    await expect(notices(page)).toContainText(OFFER, { timeout: 2000 });
  }).toPass();
}

const accept = (page) => Promise.all([page.waitForEvent('load'), button(notices(page), 'Perbarui').click()]);

for (const visit of ['first', 'later']) {
  test(`on a ${visit} visit, accepting an update reloads once and resumes`, async ({ page, site }) => {
    if (visit === 'later') await openGame(page);
    let loads = 0;
    page.on('load', () => loads++);
    await offerUpdate(page, site);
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
  await offerUpdate(page, site);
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
  await offerUpdate(page, site);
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
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener('statechange', () => resolve(installing.state)));
  });
  expect(fate).toBe('redundant');
  await expect(notices(page)).toBeEmpty();
  await site.stop();
  await openGame(page);
  await perform(page, skip);
  await openSettings(page);
  await expect(fact(page, 'Versi')).not.toHaveText(NEXT);
});
