import { writeExport } from '../../src/saves/export-file.ts';
import { fixture, fixtureText } from '../support/fixtures.ts';
import { finishedRuns, skip } from '../support/ten-day.ts';
import { expectUsable } from './support/checks.ts';
import { DAY_TWO, expectDay, markup, openGame, perform, stat, WON } from './support/dashboard.ts';
import { card, chooseFile, download } from './support/settings.ts';
import { button, openSettings } from './support/shell.ts';
import { putSave, readStored } from './support/storage.ts';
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
  expect((await readStored(page)).history.state.runs).toEqual(JSON.parse(EXPORT).saves.history.state.runs);

  await page.reload();
  await button(page, 'Urungkan impor').focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Hari 2, kas Rp2.262');
  await button(page, 'Ya, urungkan').press('Enter');
  await expect(said(page)).toContainText('Impor diurungkan.');
  await expect(button(page, 'Ulangi impor')).toBeFocused();
  await button(page, 'Kembali').click();
  await expect(stat(page, 'Kas')).toHaveText('Rp2.262');
});

test('a question is withdrawn when another tab changes the save that it is about', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(other);
  await chooseFile(page, EXPORT);
  await expect(preview(page)).toBeVisible();
  await perform(other, skip);
  await expect(preview(page)).toBeHidden();
  await expect(said(page)).toContainText('pertanyaan tadi dibatalkan. Tidak ada yang diubah.');

  await chooseFile(page, EXPORT);
  await button(page, 'Ya, ganti').click();
  await button(page, 'Hapus').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await openSettings(other);
  await button(other, 'Urungkan impor').click();
  await button(other, 'Ya, urungkan').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(card(page, 'Simpanan lama')).toContainText('pertanyaan tadi dibatalkan');
});

test('a question is void if the save changed unheard, as under a frozen tab', async ({ page }) => {
  await chooseFile(page, EXPORT);
  await expect(preview(page)).toBeVisible();
  await putSave(page, 'ten-day', WON, { revision: 9 });
  await button(page, 'Ya, ganti').click();
  await expect(said(page)).toContainText('pertanyaan tadi dibatalkan');
  expect((await readStored(page))['ten-day'].state).toEqual(WON);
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
    'bersarang terlalu dalam': '['.repeat(5_000_000),
    rusak: EXPORT.replace('"cash":82', '"cash":8200'),
    'versi yang lebih baru': EXPORT.replace('"format":1', '"format":99'),
    kosong: '',
  })) {
    await chooseFile(page, content);
    await expect(said(page)).toContainText(cause);
  }
  expect(await readStored(page)).toEqual(stored);
});

test('a file past the limit is refused unread', async ({ page }) => {
  await page.locator('input[type=file]').evaluate((picker) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File(Array(129).fill(new Blob([new Uint8Array(2 ** 20)])), 'video.mp4'));
    FileReader.prototype.readAsText = undefined;
    picker.files = chosen.files;
    picker.dispatchEvent(new Event('change'));
  });
  await expect(said(page)).toContainText('batasnya 128 MB');
});

test('an earlier save shows its date and summary, and can be downloaded, restored and deleted', async ({ page }) => {
  const earlier = card(page, 'Simpanan lama');
  const own = earlier.getByRole('group', { name: 'Simulasi 10 hari: Hari 2, kas Rp2.262' });
  const imported = earlier.getByRole('group', { name: HOLDS });
  await page.clock.setFixedTime(new Date(2027, 0, 2, 9, 30));
  await chooseFile(page, EXPORT);
  await button(page, 'Ya, ganti').click();
  await expect(own).toContainText('Tergantikan impor · 2 Januari 2027');
  await expectUsable(page);
  expect(JSON.parse((await download(page, 'Unduh')).text).saves).toEqual({ 'ten-day': { format: 1, state: DAY_TWO } });

  await button(own, 'Pulihkan').click();
  await button(page, 'Ya, pulihkan').click();
  await button(imported, 'Hapus').click();
  await button(page, 'Ya, hapus').click();
  await expect(earlier).toContainText('Belum ada.');
  await button(page, 'Kembali').click();
  await expect(stat(page, 'Kas')).toHaveText('Rp2.262');
});

test('a long history is listed whole, and exports as it came', async ({ page }) => {
  const saves = { history: { format: 1, state: { runs: finishedRuns(1820) } } };
  await chooseFile(page, writeExport(saves, new Date()));
  await expect(preview(page)).toContainText('1.820 permainan selesai');
  await button(page, 'Ya, ganti').click();
  await expect(said(page)).toHaveText('Simpanan sudah diganti.');
  await page.reload();
  expect((await download(page)).text).toContain(JSON.stringify(saves.history));
  await page.goto('./#/riwayat');
  await expect(page.getByRole('link', { name: 'Permainan ke-1.820' })).toBeVisible();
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
    await expect.poll(() => page.evaluate(() => history.state?.layer)).toBeFalsy();
    await page.goBack();
    await expectDay(page, 2);
  });
}
