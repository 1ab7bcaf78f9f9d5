import { audienceOn, pleases } from '../../src/sim/career/books/reading-evenings.ts';
import { AUDIENCES, GUEST_IDS, GUESTS } from '../../src/sim/career/content/reading-evenings.ts';
import { titleText } from '../../src/text/id/career/titles/all.ts';
import { guestText } from '../../src/text/id/career/year/evenings.ts';
import { after, closing, sleep } from '../support/career.ts';
import { amended } from '../support/town.ts';
import { keenDays } from '../support/year.ts';
import { answer, goToView, heading, openCareer, storedSave } from './support/career.ts';
import { expectUsable } from './support/checks.ts';
import { button } from './support/shell.ts';
import { expect, test } from './support/test.ts';

test.describe.configure({ mode: 'default' });
test.use({ reducedMotion: 'reduce' });

let days: ReturnType<typeof keenDays>;
test.beforeAll(() => {
  days = keenDays(56);
});

const paperLine = (page) => page.getByRole('link', { name: /^Koran Senja/ });

test('a player reads that school is about to start, buys ahead, and is rewarded at its festival', async ({ page }) => {
  await openCareer(page, days.mornings[54]);
  await paperLine(page).click();
  await expect(heading(page, 'Tiga hari lagi: Tahun ajaran baru')).toBeVisible();
  await page.getByRole('region', { name: 'Tawaran Koh Aliong' }).getByRole('button').click();
  await expect(page.getByText('Sisa 4 ikat')).toBeVisible();
  await expectUsable(page);

  const standingOrders = { type: 'answerStandingOffer', accepted: true };
  const atTill = { type: 'stayAtTill', stays: true };
  await openCareer(page, after(days.evenings[56], [sleep, standingOrders, atTill, { type: 'orderSuggested' }]));
  await expect(paperLine(page)).toContainText('Hari pertama sekolah');
  await paperLine(page).click();
  await expect(page.getByText(/Anak.*banyak dicari, rela bayar jauh lebih/)).toBeVisible();
  await page.getByLabel('Markup (%) Petualangan Anak', { exact: true }).fill('100');
  await page.getByLabel('Markup (%) Bisnis Praktis', { exact: true }).fill('70');
  const suited = page.getByRole('region', { name: 'Meja pekan ini' }).getByRole('listitem');
  const shown = suited.filter({ hasText: 'Di meja' });
  const before = await shown.count();
  await suited.filter({ hasNotText: 'Di meja' }).first().getByRole('button').click();
  await page
    .getByRole('button', { name: /^Gantikan/ })
    .filter({ hasNotText: 'Sedang digemari' })
    .first()
    .click();
  await expect(shown).toHaveCount(before + 1);
  await button(page, 'Kembali ke toko').click();
  await button(page, 'Percepat sampai tutup').click();
  await page.getByRole('dialog').getByRole('checkbox').uncheck();
  await answer(page, 'Ya, percepat');
  await expect(page.getByText(/Hargamu hari ini menambah untung/)).toBeVisible();
});

test('a choice states its cost, keeps its answer through a reload, and is followed up', async ({ page }) => {
  await openCareer(page, days.mornings[30]);
  await expect(paperLine(page)).toContainText('menunggu jawaban');
  await paperLine(page).click();
  const story = page.getByRole('article').filter({ hasText: 'Perlu Rp250.' });
  await story.getByRole('button').first().click();
  await expect(story).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('article').getByRole('status')).not.toBeEmpty();
  await goToView(page, 'Kalender');
  await expect(heading(page, 'Tahun 1')).toBeVisible();
  await expectUsable(page);

  await openCareer(page, after(await storedSave(page), [...closing, sleep, ...closing, sleep]));
  await paperLine(page).click();
  await expect(page.getByRole('heading', { name: /^Lanjutan: / }).first()).toBeVisible();
});

test('a reading evening is planned from the audience’s note, and says why it earned its stars', async ({ page }) => {
  const evening = after(days.mornings[29], closing);
  const { day, books } = evening.career;
  const guest = GUEST_IDS.findLast((id) => GUESTS[id].kind === AUDIENCES[audienceOn(day)].kind);
  await openCareer(page, evening);
  await button(page, 'Siapkan').click();
  await page.getByRole('button', { name: guestText[guest].name }).click();
  await button(page, 'Tiga judul').click();
  for (const title of books.known.filter((one) => pleases(one, day)).slice(0, 3)) {
    await button(page, `Pilih ${titleText[title].name}`).click();
  }
  await expectUsable(page);
  await button(page, 'Mulai Malam baca').click();
  await expect(heading(page, '2 dari 3 bintang')).toBeFocused();
  await expect(page.getByText('Mereka berharap kudapan yang hangat.')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Kembali ke toko').click();
  await expect(heading(page, 'Laporan hari 29')).toBeVisible();
  await expect(button(page, 'Siapkan')).toHaveCount(0);
});

test('a year closes with a look back, and the gardens are still to be founded', async ({ page }) => {
  await openCareer(page, amended(days.evenings[56], { villages: { gardens: {} } }));
  await button(page, 'Temui mereka').click();
  await expect(heading(page, 'Malam tutup Tahun 1')).toBeVisible();
  for (const name of ['Terlaris', 'Saran terbaik', 'Dari buku tamu', 'Cita-cita Tahun 2']) {
    await expect(page.getByRole('region', { name })).toBeVisible();
  }
  await expectUsable(page);
  await goToView(page, 'Kembangkan');
  await button(page, 'Ruang').click();
  await button(page.getByRole('group', { name: 'Taman baca' }), 'Lihat').click();
  await expect(button(page, 'Rp30.000')).toBeVisible();
  await expectUsable(page);
});
