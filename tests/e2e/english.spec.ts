import { morningAfter } from '../support/town.ts';
import { holdTime, putCareer } from './support/career.ts';
import { expectAccessible, expectNoSidewaysScroll } from './support/checks.ts';
import { reconnect, stall, untilChecked } from './support/offline.ts';
import { fact } from './support/settings.ts';
import { button, returnToApp, untilOfflineReady } from './support/shell.ts';
import { expect, test } from './support/test.ts';

test.use({ locale: 'en-US' });

const link = (page, name) => page.getByRole('link', { name, exact: true }).click();
const DAY_30 = () => morningAfter(({ day }) => day === 30);
const NEEDS_NETWORK = 'Career in English needs a connection';
const MISSING = 'your language needs a connection once';
const COMMON_INDONESIAN = /\b(yang|dan|hari|buku|dari|tidak|belum|untuk|kamu|sudah)\b/;

async function expectEnglish(page) {
  expect(await page.locator('#app').ariaSnapshot()).not.toMatch(COMMON_INDONESIAN);
  await expectNoSidewaysScroll(page);
}

async function tourKarier(page) {
  await expect(button(page, 'Start')).toBeVisible();
  await expectEnglish(page);
  for (const [path, heading] of [
    ['usaha', 'Cosy Novels'],
    ['rumah', 'Journal'],
    ['kota/tambang', 'The mine'],
    ['kota/warga/sari', 'Sari’s house'],
    ['menu', 'Main menu'],
  ]) {
    await page.goto(`./#/karier/${path}`);
    await expect(page.getByRole('heading', { name: heading, exact: true })).toBeVisible();
    await expectEnglish(page);
  }
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('Indonesian is the default; English rewords the log, lasts offline, and can be undone', async ({
    page,
    site,
  }) => {
    await page.goto('./');
    await button(page, 'Lewati hari').click();
    await expect(page.getByRole('log')).toHaveText('Hari 1 dilewati karena toko tutup.');

    await link(page, 'Pengaturan');
    await button(page, 'English').press('Enter');
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
    await expect(button(page, 'English')).toBeFocused();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expectAccessible(page);
    await button(page, 'Back').click();
    await expect(page.getByRole('log')).toHaveText('Day 1 was skipped: the shop was closed.');

    await untilOfflineReady(page);
    await site.stop();
    await page.reload();
    await expect(page.getByRole('group', { name: 'Cash' })).toContainText('Rp1,500');

    await link(page, 'Settings');
    await button(page, 'Bahasa Indonesia').click();
    await button(page, 'Kembali').click();
    await expect(page.getByRole('log')).toHaveText('Hari 1 dilewati karena toko tutup.');
    await expect(page.locator('html')).toHaveAttribute('lang', 'id');
  });

  test('choosing it fetches all of Karier’s words, and the game is not ready until it has', async ({ page, site }) => {
    await putCareer(page, DAY_30());
    await page.goto('./#/pengaturan');
    await expect(fact(page, 'Main tanpa internet')).toHaveText('Siap');
    site.cut(/only-en~mine/);
    await button(page, 'English').click();
    await expect(page.getByText(NEEDS_NETWORK)).toBeVisible();
    await untilChecked(page);
    await expect(fact(page, 'Offline play')).toHaveText('Not ready yet');

    site.cut(undefined);
    await returnToApp(page);
    await expect(fact(page, 'Offline play')).toHaveText('Ready');
    await expect(page.getByText(NEEDS_NETWORK)).toBeHidden();
    await site.stop();
    await page.goto('./#/karier');
    await page.reload();
    await tourKarier(page);
  });

  test('first chosen with no network, it has all but Karier, which says why until it comes', async ({ page, site }) => {
    await putCareer(page, DAY_30());
    await page.goto('./#/pengaturan');
    await expect(fact(page, 'Main tanpa internet')).toHaveText('Siap');
    site.cut(/./);
    await button(page, 'English').click();
    await expect(page.getByText(NEEDS_NETWORK)).toBeVisible();
    await button(page, 'Back').click();
    await expect(page.getByRole('group', { name: 'Cash' })).toBeVisible();
    await link(page, 'Career');
    await expect(button(page, 'Mulai')).toBeVisible();
    await expect(page.getByText(MISSING)).toBeVisible();
    await expect(page.locator('.career')).toHaveAttribute('lang', 'id');
    await expectAccessible(page);
    await link(page, 'Settings');
    await expect(fact(page, 'Offline play')).toHaveText('Not ready yet');
    await button(page, 'Back').click();
    await expect(button(page, 'Mulai')).toBeVisible();

    await page.evaluate('window.untouched = true');
    site.cut(undefined);
    await reconnect(page);
    await expect(button(page, 'Start')).toBeVisible();
    await expect(page.getByText(MISSING)).toBeHidden();
    await expect(page.locator('.career[lang]')).toHaveCount(0);
    await expectEnglish(page);
    expect(await page.evaluate('window.untouched')).toBe(true);
  });

  test('on a stalled link every page opens, and Karier is reworded when its words come', async ({ page, site }) => {
    await putCareer(page, DAY_30());
    await page.goto('./#/pengaturan');
    await expect(fact(page, 'Main tanpa internet')).toHaveText('Siap');
    const release = stall(site, /./);
    await button(page, 'English').click();
    await expect(page.getByText(NEEDS_NETWORK)).toBeVisible();
    await page.goto('./#/karier');
    await expect(page.getByText(MISSING)).toBeVisible();
    await page.goto('./#/tantangan');
    await expect(page.getByText('the same luck for everyone')).toBeVisible();
    await link(page, 'Career');
    await expect(button(page, 'Mulai')).toBeVisible();

    release();
    await expect(button(page, 'Start')).toBeVisible();
    await expectEnglish(page);
    await link(page, 'Settings');
    await expect(fact(page, 'Offline play')).toHaveText('Ready');
  });
});

test('words that failed once are fetched under another address, which no browser remembers', async ({ page, site }) => {
  await putCareer(page, DAY_30());
  // So that no later try can stand in for this one.
  await holdTime(page);
  await page.goto('./#/pengaturan');
  await button(page, 'English').click();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  const refused = new Set();
  site.intercept(({ url }, response) => {
    if (url.includes('only-en') && !refused.has(url)) response.writeHead(503).end();
    refused.add(url);
  });
  await page.goto('./#/karier');
  await expect(button(page, 'Start')).toBeVisible();
  await expect(page.getByText(MISSING)).toBeHidden();
  expect([...refused].join()).toContain('only-en');
});

test('every mode speaks it', async ({ page }) => {
  await putCareer(page, DAY_30());
  await page.goto('./#/pengaturan');
  await button(page, 'English').click();
  await button(page, 'Back').click();
  for (let day = 1; day <= 10; day++) await button(page, 'Skip the day').click();
  await expect(page.getByRole('dialog', { name: 'The shop still needs a strategy' })).toBeVisible();
  await page.keyboard.press('Escape');
  await link(page, 'Review');
  await expect(page.getByText('Skill score').first()).toBeVisible();
  await expectEnglish(page);

  await page.goto('./#/tantangan');
  await expect(page.getByText('the same luck for everyone')).toBeVisible();
  await expectEnglish(page);

  await link(page, 'Career');
  await expect(button(page, 'Start')).toBeVisible();
  await page.reload();
  await tourKarier(page);
});

test('another tab follows a change of language', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('./#/karier');
  await expect(button(other, 'Lewati')).toBeVisible();
  await page.goto('./#/pengaturan');
  await button(page, 'English').click();
  await expect(button(other, 'Skip')).toBeVisible();
  await expect(other.locator('html')).toHaveAttribute('lang', 'en');
});

test.describe('with no offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('if English fails to load, the game plays in Indonesian until it does', async ({ page, site }) => {
    await page.goto('./#/pengaturan');
    site.cut(/words~front/);
    await button(page, 'English').click();
    await expect(page.getByText('Bahasa itu gagal dimuat.')).toBeVisible();

    await page.goto('./');
    await button(page, 'Lewati hari').click();
    await expect(page.getByRole('log')).toHaveText('Hari 1 dilewati karena toko tutup.');

    site.cut(undefined);
    await page.reload();
    await expect(page.getByRole('log')).toHaveText('Day 1 was skipped: the shop was closed.');
  });
});
