import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { skip } from '../support/ten-day.ts';
import {
  badge,
  buyButton,
  DAY_TWO,
  expectDay,
  logLines,
  markup,
  openGame,
  perform,
  quantity,
  stat,
} from './support/dashboard.ts';
import { serveInHalves } from './support/halves.ts';
import { button, link, openSettings } from './support/shell.ts';
import { putSave, readStored } from './support/storage.ts';
import { test as base, expect } from './support/test.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  slow: async ({}, use) => {
    const slow = await serveInHalves();
    await use(slow);
    slow.stop();
  },
});

const explanation = (page) => page.getByText('Permainan belum bisa dimulai.');

test.use({ serviceWorkers: 'block' });

test('at most 30,000 gzipped bytes arrive until it has been played', async ({ page, site }) => {
  await openGame(page);
  await perform(page, skip);
  const sizes = site.requests.map(
    (address) => gzipSync(readFileSync(`dist${address.replace(/\/$/, '/index.html')}`), { level: 9 }).length,
  );
  expect(site.requests).toContain('/');
  expect(
    sizes.reduce((sum, size) => sum + size),
    site.requests.join(),
  ).toBeLessThanOrEqual(30_000);
});

test('taps and typing from before the script arrived are kept, in order', async ({ page, slow }) => {
  await page.goto(slow.url, { waitUntil: 'commit' });
  await buyButton(page).click();
  await quantity(page).fill('7');
  await buyButton(page).click();
  await markup(page).fill('6');
  await expect(logLines(page)).toHaveCount(0);

  slow.sendTheRest();
  await expect(logLines(page)).toHaveText([/Membeli 7 Novel/, /Membeli 3 Novel/]);
  await expect(stat(page, 'Kas')).toHaveText('Rp1.080');
  await page.keyboard.type('0');
  await expect(markup(page)).toHaveValue('60');
  await expect.poll(async () => (await readStored(page))['ten-day'].state.typed.markup).toBe('60');
});

test('a returning player never sees day 1', async ({ page, slow }) => {
  await page.goto(`${slow.url}icon.svg`);
  await putSave(page, 'ten-day', DAY_TWO);
  await page.addInitScript(() => {
    window.seen = new Set();
    new MutationObserver(() => {
      for (const figure of document.querySelectorAll('.badge strong, [aria-label=Kas] strong')) {
        if (figure.checkVisibility({ visibilityProperty: true })) window.seen.add(figure.textContent);
      }
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  await page.goto(slow.url, { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { name: 'Toko Buku Senja' })).toBeVisible();
  await expect(badge(page)).toBeHidden();
  slow.sendTheRest();
  await expectDay(page, 2);
  expect(await page.evaluate(() => [...window.seen])).toEqual(['Hari 2 / 10', 'Rp2.262']);
});

test('a script that never arrives is explained', async ({ page, slow }) => {
  await page.goto(slow.url, { waitUntil: 'commit' });
  await expectDay(page, 1);
  slow.hangUp();
  await expect(explanation(page)).toBeVisible();
  await expect(explanation(page)).toBeInViewport({ ratio: 1 });
});

test('a browser too old to run the script is told so', async ({ page, faults }) => {
  await page.addInitScript(() => delete Array.prototype.flatMap);
  await page.goto('./');
  await expect(explanation(page)).toBeVisible();
  expect(faults.splice(0).join()).toContain('flatMap');
});

test('a page that fails to load says so, and loads on a retry', async ({ page, site }) => {
  await openGame(page);
  site.cut(/settings-page/);
  await page.getByRole('link', { name: 'Pengaturan' }).click();
  await expect(page.getByText('Halaman ini gagal dimuat.')).toBeVisible();
  site.cut(undefined);
  await button(page, 'Coba lagi').click();
  await button(page, 'Kembali').click();
  await expectDay(page, 1);
  await openSettings(page);
});

test('a page whose styles failed gets them when it is opened again', async ({ page, site }) => {
  await openGame(page);
  site.cut(/settings-page.*\.css/);
  await link(page, 'Pengaturan').click();
  await expect(page.getByText('Halaman ini gagal dimuat.')).toBeVisible();
  await link(page, 'Simulasi 10 hari').click();
  await link(page, 'Pengaturan').click();
  await expect(page.getByText('Halaman ini gagal dimuat.')).toBeVisible();
  await link(page, 'Simulasi 10 hari').click();
  site.cut(undefined);
  await openSettings(page);
  const sheets = await page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.toJSON()));
  expect(sheets).toContainEqual(
    expect.objectContaining({ name: expect.stringMatching(/settings-page.*\.css/), responseStatus: 200 }),
  );
});

test.describe('with scripts turned off', () => {
  test.use({ javaScriptEnabled: false });

  test('the page explains itself', async ({ page }) => {
    await page.goto('./');
    await expect(explanation(page)).toBeVisible();
  });
});
