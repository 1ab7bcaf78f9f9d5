import { DAY_TWO, openGame, WON } from './support/dashboard.ts';
import { card, download } from './support/settings.ts';
import { button, link, openSettings } from './support/shell.ts';
import { putSave } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const SAVES = { 'ten-day': { format: 1, state: DAY_TWO }, history: { format: 1, state: { runs: [WON.run] } } };
const said = (page) => card(page, 'Ekspor').locator('[aria-live]');

async function openWithSaves(page) {
  await putSave(page, 'history', SAVES.history.state);
  await openGame(page, DAY_TWO);
  await openSettings(page);
}

test('one dated file holds every mode', async ({ page }) => {
  await openWithSaves(page);
  const { name, text } = await download(page);
  expect(name).toMatch(/^toko-buku-senja-\d{4}-\d\d-\d\d\.json$/);
  expect(JSON.parse(text).saves).toEqual(SAVES);
  await expect(said(page)).toContainText('Isinya: Simulasi 10 hari, Riwayat.');
});

test('before any play there is nothing to export, and it says so', async ({ page }) => {
  await page.goto('./#/pengaturan');
  await button(page, 'Unduh berkas').click();
  await expect(said(page)).toContainText('Belum ada permainan');
});

test('sharing hands over a text file; a refused share is downloaded, and a cancelled share is not', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.refusal) throw new DOMException('', window.refusal);
      window.shared = { type: file.type, saves: JSON.parse(await file.text()).saves };
    };
  });
  await openWithSaves(page);
  await button(page, 'Bagikan').click();
  await expect.poll(() => page.evaluate('window.shared')).toEqual({ type: 'text/plain', saves: SAVES });
  await page.evaluate('window.refusal = "NotAllowedError"');
  expect(JSON.parse((await download(page, 'Bagikan')).text).saves).toEqual(SAVES);
  await expect(said(page)).toContainText(/menolak membagikan.*Chrome atau Safari/);
  await page.evaluate('window.refusal = "AbortError"');
  await button(page, 'Bagikan').click();
  await expect(said(page)).toBeEmpty();
});

test('copying fills the clipboard, or else shows the text to copy by hand', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openWithSaves(page);
  await button(page, 'Salin sebagai teks').click();
  await expect(said(page)).toContainText('sudah disalin');
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).saves).toEqual(SAVES);

  // As in a browser that takes no promise of the text.
  await page.evaluate(async () => {
    await navigator.clipboard.writeText('');
    Clipboard.prototype.write = () => Promise.reject(new TypeError('Not a Blob'));
  });
  await button(page, 'Salin sebagai teks').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('"ten-day"');

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button(page, 'Salin sebagai teks').click();
  expect(JSON.parse(await page.getByLabel('Teks simpanan').inputValue()).saves).toEqual(SAVES);
});

test('the clipboard is asked inside the tap, as Safari demands', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    for (const name of ['write', 'writeText']) {
      const real = Clipboard.prototype[name];
      Clipboard.prototype[name] = function (content) {
        return window.event?.type === 'click' ? real.call(this, content) : Promise.reject(new Error('Too late'));
      };
    }
  });
  await openWithSaves(page);
  await button(page, 'Salin sebagai teks').click();
  await expect(said(page)).toContainText('sudah disalin');
});

test('the settings lead to the licence notices', async ({ page }) => {
  await page.goto('./#/pengaturan');
  const [licences] = await Promise.all([
    page.waitForEvent('popup'),
    link(page, 'Lisensi pustaka yang dipakai').click(),
  ]);
  await expect(licences.locator('body')).toContainText('preact');
});
