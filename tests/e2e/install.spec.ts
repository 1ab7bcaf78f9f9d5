import { devices } from '@playwright/test';
import { skip } from '../support/ten-day.ts';
import { expectUsable } from './support/checks.ts';
import { DAY_TWO, expectDay, openGame, perform } from './support/dashboard.ts';
import { card, download, fact } from './support/settings.ts';
import { button, notices, openSettings, untilOfflineReady } from './support/shell.ts';
import { readStored } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

test('the browser’s offer waits in the settings, and taking it asks to keep storage and is told', async ({
  profile,
}) => {
  const page = await profile.launch();
  await page.addInitScript(() => {
    // The sheet that these open belongs to the browser, where no test can answer it.
    window.asked = [];
    BeforeInstallPromptEvent.prototype.prompt = async () => window.asked.push('install') && { outcome: 'accepted' };
    navigator.storage.persist = async () => window.asked.push('persist');
  });
  await openGame(page);
  await expect(notices(page)).toBeEmpty();
  await openSettings(page);
  await button(page, 'Pasang aplikasi').click();
  await expect(button(page, 'Pasang aplikasi')).toBeHidden();
  expect(await page.evaluate('asked')).toEqual(['install', 'persist']);
  await expect(card(page, 'Aplikasi')).toContainText('sudah terpasang');
});

test('the installed app and a tab follow one run', async ({ profile, site }) => {
  const page = await profile.launch();
  await openGame(page, DAY_TWO);
  await untilOfflineReady(page);
  const devtools = await page.context().browser().newBrowserCDPSession();
  const manifestId = site.url;
  await devtools.send('PWA.install', { manifestId, installUrlOrBundleUrl: site.url });
  await devtools.send('PWA.changeAppUserSettings', { manifestId, displayMode: 'standalone' });
  const [app] = await Promise.all([page.context().waitForEvent('page'), devtools.send('PWA.launch', { manifestId })]);
  await expectDay(app, 2);
  await perform(app, skip);
  await expectDay(page, 3);
  await openSettings(app);
  await expect(card(app, 'Aplikasi')).toContainText('sudah terpasang');
  // Outside Linux, the launcher that installing leaves is not in the profile.
  await devtools.send('PWA.uninstall', { manifestId });
});

test('with no offer the menu is explained, and a refusal to keep storage is told', async ({ page }) => {
  await page.goto('./#/pengaturan');
  await expect(card(page, 'Aplikasi')).toContainText('Buka menu browser');
  // What the browser sends after an install from its own menu. The game listens once its worker is registered.
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
    expect(await card(page, 'Aplikasi').textContent()).toContain('sudah terpasang');
  }).toPass();
  await button(page, 'Minta browser menjaga simpanan').click();
  await expect(card(page, 'Tentang')).toContainText('Browser belum mengizinkan.');

  const devtools = await page.context().newCDPSession(page);
  const { targetInfo } = await devtools.send('Target.getTargetInfo');
  await devtools.send('Browser.grantPermissions', {
    permissions: ['durableStorage'],
    browserContextId: targetInfo.browserContextId,
  });
  await button(page, 'Minta browser menjaga simpanan').click();
  await expect(fact(page, 'Penyimpanan')).toHaveText('Dijaga browser');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('a player who comes back is told once to make a backup', async ({ page }) => {
    await openGame(page);
    await perform(page, skip);
    await expect(notices(page)).toBeEmpty();
    await page.reload();
    await expect(notices(page)).toContainText('Buat cadangan');
    await button(notices(page), 'Tutup').click();
    await expect.poll(async () => (await readStored(page))['heard:backUp']).toBeTruthy();
    await page.reload();
    await perform(page, skip);
    await expect(notices(page)).toBeEmpty();
  });

  test('the installed app, opened empty, says how to bring a save, however soon the player taps', async ({ page }) => {
    await page.addInitScript('navigator.standalone = true');
    const advice = new Promise((resolve) => page.route('**/storage-advice.js', resolve));
    await openGame(page);
    await perform(page, skip);
    await (await advice).continue();
    await button(notices(page), 'Impor').click();
    await expect(card(page, 'Aplikasi')).toContainText('sudah terpasang');
  });

  test('the steps begin with an export', async ({ page }) => {
    await openGame(page, DAY_TWO);
    await openSettings(page);
    await expect(card(page, 'Aplikasi').getByRole('listitem')).toHaveText([/Ekspor/, /Tambah ke Layar Utama/, /impor/]);
    expect(JSON.parse((await download(page, 'Ekspor dulu')).text).saves['ten-day'].state).toEqual(DAY_TWO);
    await expectUsable(page);
  });
});
