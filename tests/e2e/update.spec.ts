import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { skip } from '../support/ten-day.ts';
import { buildReworded, filesIn } from './support/builds.ts';
import { balance } from './support/career.ts';
import { DAY_TWO, expectDay, openGame, perform } from './support/dashboard.ts';
import {
  accept,
  fateOfUpdate,
  lose,
  OFFER,
  offerUpdate,
  reloadUntilItStarts,
  spoil,
  stall,
} from './support/offline.ts';
import { fact } from './support/settings.ts';
import { button, link, notices, openSettings, untilOfflineReady } from './support/shell.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

const NEXT = /^99\.0\.0 /;
const TOWN_SENTENCE = 'Perkara terakhir di kota ini soal ayam.';
const REWORDED = 'Perkara terakhir di kota ini soal seekor kambing.';
let nextProject: string;
let nextBuild: string;

// One worker, so that the next version is built once.
test.describe.configure({ mode: 'default' });

test.beforeAll(() => {
  nextProject = mkdtempSync(join(tmpdir(), 'senja-build-'));
  nextBuild = buildReworded(nextProject, TOWN_SENTENCE, REWORDED);
});
test.afterAll(() => rmSync(nextProject, { recursive: true }));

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

test('a new sentence in the town costs a third of the scripts or less, and the rest carry over', async ({
  page,
  site,
}) => {
  site.publish(nextBuild);
  site.requests.length = 0;
  await page.reload();
  await expect(notices(page)).toContainText(OFFER);

  const read = (path) => readFileSync(join(nextBuild, path), 'utf8');
  const weigh = (paths) => paths.reduce((bytes, path) => bytes + gzipSync(read(path)).length, 0);
  const fetched = [...new Set(site.requests)].filter((address) => address.endsWith('.js'));
  expect(fetched.filter((path) => read(path).includes(REWORDED))).toHaveLength(1);
  expect(weigh(fetched) / weigh(filesIn(nextBuild, /\.js$/)), fetched.join()).toBeLessThanOrEqual(1 / 3);

  await accept(page);
  await site.stop();
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  await link(page, 'Karier').click();
  await expect(balance(page)).toBeVisible();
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
  site.cut(/launch.*\.js/);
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

const BAD_LINKS = { none: (site) => site.cut(/./), stalled: (site) => stall(site, /./) };

for (const [kind, breakLink] of Object.entries(BAD_LINKS)) {
  test(`an update that waits is taken, though English was chosen since (link: ${kind})`, async ({ page, site }) => {
    await offerUpdate(page, site, nextBuild);
    breakLink(site);
    await openSettings(page);
    await button(page, 'English').click();
    await Promise.all([page.waitForEvent('load'), button(notices(page), 'Update').click()]);
    await expect(fact(page, 'Version')).toHaveText(NEXT);
    await expect(fact(page, 'Offline play')).toHaveText('Not ready yet');
  });
}
