import { fixtureText } from '../support/fixtures.ts';
import { skip } from '../support/ten-day.ts';
import { AFTERNOON, answer, openCareer, putCareer, storedSave, time } from './support/career.ts';
import { DAY_TWO, openGame, perform } from './support/dashboard.ts';
import { card, chooseFile, download } from './support/settings.ts';
import { button, notices, openSettings } from './support/shell.ts';
import { delayNextWrite, readEarlier } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const DAY_20 = fixtureText('careers/quests-day20.json');
const UNSAVED = 'Kemajuan belum tersimpan';

async function startNewCareer(page) {
  await page.evaluate(() => location.assign('#/karier/menu'));
  await button(page, 'Karier baru').click();
  await answer(page, 'Ya, mulai baru');
  await expect(time(page)).toHaveText('08:00');
}

test('a write that takes 3 s is kept once, and an import says what was stored', async ({ page }) => {
  await openCareer(page, AFTERNOON);
  await delayNextWrite(page, 3000);
  await startNewCareer(page);
  await expect(notices(page)).toContainText(UNSAVED);
  await expect(notices(page)).not.toContainText(UNSAVED);
  expect(await readEarlier(page)).toMatchObject([{ cause: 'abandoned', save: { state: AFTERNOON } }]);
  expect((await storedSave(page)).career.today.minute).toBe(0);

  await page.evaluate(() => location.assign('#/pengaturan'));
  await chooseFile(page, DAY_20);
  await delayNextWrite(page, 3500);
  await button(page, 'Ya, ganti').click();
  await expect(card(page, 'Impor')).toContainText('Hasilnya masih ditunggu');
  await expect(card(page, 'Impor')).toContainText('Simpanan sudah diganti.');
  expect((await storedSave(page)).career.day).toBe(20);

  await chooseFile(page, DAY_20);
  await button(page, 'Ya, ganti').click();
  await expect(card(page, 'Impor')).toContainText('Isinya sama dengan simpananmu sekarang. Tidak ada yang diubah.');
});

test('an export names the career that storage will not give up', async ({ page }) => {
  await putCareer(page, AFTERNOON);
  await openGame(page, DAY_TWO);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Lost', 'UnknownError');
    };
  });
  await perform(page, skip);
  await button(notices(page), 'Ekspor').click();
  expect(JSON.parse((await download(page)).text).lacks).toContain('career');
  await expect(card(page, 'Ekspor')).toContainText(/Tidak terbaca utuh[^.]*Karier\..*Isinya: Simulasi 10 hari\./);
  await expect(card(page, 'Simpanan lama')).toContainText('Daftarnya tidak terbaca');
  await expect(card(page, 'Simpanan lama')).not.toContainText('Belum ada.');
});

test('with the quota full, a career that is left is listed and exported, and deleting works', async ({
  profile,
  site,
}) => {
  const before = await profile.launch();
  await openCareer(before, AFTERNOON);
  await openSettings(before);
  await chooseFile(before, DAY_20);
  await button(before, 'Ya, ganti').click();
  await expect(button(before, 'Urungkan impor')).toBeVisible();
  // A new quota bites at once only before the browser's first write.
  await profile.kill();
  const page = await profile.launch();
  const devtools = await page.context().newCDPSession(page);
  await page.goto('icon.svg');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 1 });
  await page.goto('./#/karier');
  await startNewCareer(page);
  await button(notices(page), 'Ekspor').click();

  const rows = card(page, 'Simpanan lama').getByRole('group');
  await expect(rows).toHaveText([/Hari 20,.*Belum tersimpan/, /Hari 1,/]);
  expect(JSON.parse((await download(page)).text).earlier).toMatchObject([
    { career: { state: { career: { day: 20 } } } },
  ]);
  await button(rows.last(), 'Hapus').click();
  await button(page, 'Ya, hapus').click();
  await expect(card(page, 'Simpanan lama')).toContainText('Simpanan sudah dihapus.');
  expect(await readEarlier(page)).toEqual([]);
});
