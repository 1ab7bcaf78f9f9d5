import { choicesOf } from '../../src/sim/ten-day/coach/choice.ts';
import { review } from '../../src/sim/ten-day/coach/review.ts';
import { allAtOnce } from '../../src/sim/ten-day/coach/thinking.ts';
import { newRun } from '../../src/sim/ten-day/run.ts';
import { rupiah } from '../../src/text/numbers.ts';
import { defaultDays } from '../support/challenge.ts';
import { defaultDay, skip, skips } from '../support/ten-day.ts';
import { scene } from './support/career.ts';
import { expectUsable, withLargeText } from './support/checks.ts';
import { DAY_TWO, expectDay, openGame, perform, played, stat } from './support/dashboard.ts';
import { card, fact } from './support/settings.ts';
import { button, link, pressInDialog, untilOfflineReady } from './support/shell.ts';
import { putSave } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const ENDED = played(...defaultDays(10), { type: 'closeResult' });
const PLAY_AGAIN = 'Main ulang dengan nasib yang sama';

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a run that has just ended is reviewed from the footer, offline too', async ({ page, site }) => {
    await openGame(page, ENDED);
    await untilOfflineReady(page);
    await site.stop();
    await expect(page.getByRole('link').first()).toHaveText('Ulasan');
    await link(page, 'Ulasan').click();

    const { best, decisions, skill, days } = allAtOnce(review(newRun(7), choicesOf(ENDED.run)));
    await expect(card(page, 'Skor keahlian')).toContainText(`${skill} / 100`);
    await expect(fact(page, 'Perkiraan laba terbaik')).toHaveText(rupiah(best));
    await expect(fact(page, 'Terlewat karena keputusan')).toHaveText(rupiah(-decisions));
    await expect(fact(page, 'Laba sebenarnya')).toHaveText(rupiah(ENDED.run.cash - 1500));
    const lines = card(page, 'Hari demi hari').getByRole('listitem');
    await expect(lines).toContainText(days.map((day) => rupiah(-day.cost)));
    for (const name of [
      'Novel Bisnis Anak Markup',
      'Stok pagi 0 0 0',
      'Kamu beli +3 +3 +3 45%',
      'Saran pelatih +5 +4 +5 75%',
      'Dicari 3 3 3',
      'Terjual 3 3 3',
    ]) {
      await expect(lines.first().getByRole('row', { name })).toBeVisible();
    }
    await expect(lines.first()).toContainText('Hargamu terlalu murah');
    await expect(card(page, 'Pelajaran terbesar')).toContainText('Stok semua judul kurang');
    await expect(card(page, 'Skor keahlian')).toContainText(
      `“Laba bersih” di dasbor, ${rupiah(ENDED.run.profit)}, belum dikurangi belanja bukumu, Rp4.350.`,
    );
    await expect.poll(() => page.locator('.invitation img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await expectUsable(page);

    await link(page, 'Semua riwayat').click();
    await expect(stat(page, 'Laba tertinggi')).toHaveText(rupiah(ENDED.run.cash - 1500));
    await expect(card(page, 'Simulasi 10 hari').getByRole('link')).toHaveCount(1);
    await expectUsable(page);
  });
});

test('a replay has the same luck, resumes, and leaves the run in progress alone', async ({ page }) => {
  await putSave(page, 'history', { runs: [played(...skips(10)).run] });
  await openGame(page, played(...skips(4)));
  await link(page, 'Riwayat').click();
  await page.getByRole('link', { name: 'Permainan ke-1' }).click();
  await button(page, PLAY_AGAIN).click();
  await expectDay(page, 1);
  for (const move of defaultDay) await perform(page, move);
  await expect(stat(page, 'Kas')).toHaveText(rupiah(DAY_TWO.run.cash));

  await link(page, 'Simulasi 10 hari').click();
  await expectDay(page, 5);
  await page.reload();
  await link(page, 'Riwayat').click();
  await page.getByRole('link', { name: 'lanjutkan hari 2' }).click();
  await expectDay(page, 2);
  for (const move of skips(9)) await perform(page, move);
  await expect(page.getByRole('dialog')).toContainText('Lebih baik dari sebelumnya!');
  await pressInDialog(page, 'Lihat ulasan');
  await expect(page.getByRole('banner')).toContainText('Permainan ke-2');
  await button(page, PLAY_AGAIN).click();
  await expectDay(page, 1);
  await perform(page, skip);

  for (const [answer, day] of [
    ['Lanjutkan hari 2', 2],
    ['Mulai dari hari 1', 1],
  ]) {
    await page.goBack();
    await button(page, PLAY_AGAIN).click();
    await pressInDialog(page, answer);
    await expectDay(page, day);
  }
});

test('a review invites to Karier, without fetching it, until a career has been begun', async ({ page, site }) => {
  await putSave(page, 'ten-day', ENDED);
  await page.goto('./#/riwayat/1');
  const fetchesKarier = () => site.requests.some((address) => /career|book/.test(address));
  await expect(button(page, 'Mulai Karier')).toBeVisible();
  expect(fetchesKarier()).toBe(false);
  await button(page, 'Mulai Karier').click();
  await button(page, 'Lewati').click();
  await expect(scene(page)).toBeVisible();
  expect(fetchesKarier()).toBe(true);
  await page.goBack();
  await expect(card(page, 'Hari demi hari')).toBeVisible();
  await expect(button(page, 'Mulai Karier')).toBeHidden();
});

test('an empty history invites, and an unknown run is explained', async ({ page }) => {
  await page.goto('./#/riwayat/9');
  await expect(page.getByRole('heading', { name: 'Permainan ini tidak ditemukan' })).toBeVisible();
  await link(page, 'Semua riwayat').click();
  await link(page, 'Buka toko').click();
  await expectDay(page, 1);
});

test('the history and a review fit 320 px at 200% text', async ({ page }) => {
  await withLargeText(page);
  await putSave(page, 'ten-day', ENDED);
  await page.goto('./#/riwayat');
  await expect(stat(page, 'Laba tertinggi')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await expectUsable(page);
  await page.getByRole('link', { name: 'Permainan ke-1' }).click();
  await expect(card(page, 'Hari demi hari')).toBeVisible();
  await expectUsable(page);
});
