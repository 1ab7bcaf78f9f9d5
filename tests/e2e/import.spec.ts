import { fixture, fixtureText } from '../support/fixtures.ts';
import { DAY_TWO, expectDay, markup, openGame, stat } from './support/dashboard.ts';
import { card, chooseFile } from './support/settings.ts';
import { button, openSettings } from './support/shell.ts';
import { readStored } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const EXPORT = fixtureText('saves/export-1.json');
const HOLDS = 'Hari 3, kas Rp82, laba bersih Rp1.377';
const preview = (page) => page.getByRole('dialog', { name: 'Ganti dengan simpanan ini?' });
const said = (page) => card(page, 'Impor').locator('[aria-live]');

test.beforeEach(async ({ page }) => {
  await openGame(page, DAY_TWO);
  await openSettings(page);
});

test('it shows what it holds, asks, reaches other tabs, and can be undone after a reload', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await openGame(other);
  const stored = await readStored(page);
  await chooseFile(page, EXPORT, 'foto.jpg');
  await expect(preview(page).getByRole('definition')).toHaveText([HOLDS, /^\d+ permainan selesai$/]);
  await button(page, 'Batal').click();
  await expect(preview(page)).toBeHidden();
  expect(await readStored(page)).toEqual(stored);

  await chooseFile(page, EXPORT, 'foto.jpg');
  await button(page, 'Ya, ganti').click();
  await expect(said(page)).toHaveText('Simpanan sudah diganti.');
  await expect(stat(other, 'Kas')).toHaveText('Rp82');
  expect((await readStored(page)).history.state).toEqual(JSON.parse(EXPORT).saves.history.state);

  await page.reload();
  await button(page, 'Urungkan impor').focus();
  await page.keyboard.press('Enter');
  await expect(said(page)).toContainText('Impor diurungkan.');
  await expect(button(page, 'Ulangi impor')).toBeFocused();
  await button(page, 'Kembali').click();
  await expect(stat(page, 'Kas')).toHaveText('Rp2.262');
});

test('encodings, re-indenting and a chat app make no difference', async ({ page }) => {
  const indented = JSON.stringify(JSON.parse(EXPORT), null, 2).replaceAll('\n', '\r\n');
  const utf16 = Buffer.from(`\ufeff${indented}`, 'utf16le');
  for (const content of [`\ufeff${indented}`, utf16, Buffer.from(utf16).swap16()]) {
    await chooseFile(page, content);
    await expect(preview(page)).toContainText(HOLDS);
    await button(page, 'Batal').click();
  }
  const chatted = EXPORT.replace(/"([^"]*)"/g, '“$1”').replace(/.{61}/g, '$&\n');
  await page.getByLabel('Atau tempel teks ekspor').fill(`[10.42] Sari: ini ya {simpananku}\n${chatted}\nmakasih!`);
  await button(page, 'Periksa teks').click();
  await expect(preview(page)).toContainText(HOLDS);
});

test('a bad file gets its cause named, and changes nothing', async ({ page }) => {
  const stored = await readStored(page);
  for (const [cause, content] of Object.entries({
    terpotong: EXPORT.slice(0, 900),
    'bukan ekspor Toko Buku Senja': '{"app":"lain","saves":{}}',
    'batasnya 5 MB': EXPORT.padEnd(5 * 1024 * 1024 + 1),
    rusak: EXPORT.replace('"cash":82', '"cash":8200'),
    'versi yang lebih baru': EXPORT.replace('"format":1', '"format":99'),
    kosong: '',
  })) {
    await chooseFile(page, content);
    await expect(said(page)).toContainText(cause);
  }
  expect(await readStored(page)).toEqual(stored);
});

test('text in it stays text', async ({ page }) => {
  const file = fixture('saves/export-1.json');
  file.saves['ten-day'].state.typed.markup = '"><h1>halo</h1>';
  file.exportedAt = '<h1>halo</h1>';
  await chooseFile(page, JSON.stringify(file), '<h1>halo.json');
  await expect(preview(page)).not.toContainText('halo');
  await button(page, 'Ya, ganti').click();
  await expect(said(page)).toHaveText('Simpanan sudah diganti.');
  await button(page, 'Kembali').click();
  await expect(markup(page)).toHaveValue('"><h1>halo</h1>');
  await expect(page.locator('h1')).toHaveText(['Toko Buku Senja']);
});

test('Back closes the preview, then the settings, and only then leaves', async ({ page }) => {
  await chooseFile(page, EXPORT);
  await expect(preview(page)).toBeVisible();
  await page.goBack();
  await expect(preview(page)).toBeHidden();
  await expect(card(page, 'Impor')).toBeVisible();
  await page.goBack();
  await expectDay(page, 2);
  await page.goBack();
  await expect(page).toHaveURL('icon.svg');
});

for (const [way, close] of Object.entries({
  Escape: (page) => page.keyboard.press('Escape'),
  'a reload': (page) => page.reload(),
})) {
  test(`a preview closed by ${way} leaves no dead step for Back`, async ({ page }) => {
    await chooseFile(page, EXPORT);
    await expect(preview(page)).toBeVisible();
    await close(page);
    await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
    await page.goBack();
    await expectDay(page, 2);
  });
}
