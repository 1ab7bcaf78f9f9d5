import { openingOf } from '../../src/sim/ten-day/challenge/opening.ts';
import { rupiah } from '../../src/text/numbers.ts';
import { CHRISTMAS, defaultDays, finishedOn, NO_CHALLENGES, playOn } from '../support/challenge.ts';
import { open, skip } from '../support/ten-day.ts';
import { expectUsable, withLargeText } from './support/checks.ts';
import { buyButton, expectDay, logLines, openGame, perform, stat } from './support/dashboard.ts';
import { card, chooseFile, download, fact } from './support/settings.ts';
import { button, link, openSettings, pressInDialog, returnToApp, untilOfflineReady } from './support/shell.ts';
import { putSave, readStored } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const ON_DAY_TEN = playOn(finishedOn(CHRISTMAS - 1), CHRISTMAS, defaultDays(10).slice(0, -1));
const JUST_ENDED = playOn(ON_DAY_TEN, CHRISTMAS, [open(45)]);

const setClock = (page, inJakarta) => page.clock.setFixedTime(`${inJakarta}+07:00`);
const expectDate = (page, date) => expect(page.getByRole('banner')).toContainText(date);
const dialog = (page) => page.getByRole('dialog');

async function openChallenge(page, state) {
  await putSave(page, 'challenge', state);
  await page.goto('./#/tantangan');
  await expect(stat(page, 'Kas')).toBeVisible();
}

// Where it is still the day before.
test.use({ timezoneId: 'America/Los_Angeles' });
test.beforeEach(({ page }) => setClock(page, '2026-12-25T09:00'));

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test("today's challenge opens offline, has a save of its own, and is where the app returns", async ({
    page,
    site,
  }) => {
    await openGame(page);
    await untilOfflineReady(page);
    await site.stop();
    await link(page, 'Tantangan harian').click();
    await expectDate(page, '25 Desember 2026');
    await expect(stat(page, 'Kas')).toHaveText(rupiah(openingOf(CHRISTMAS).cash));
    await perform(page, { type: 'buy', book: 'kids', quantity: 2 });
    await expect(stat(page, 'Laba sebenarnya')).toHaveText('-Rp70');
    await perform(page, skip);
    await expectUsable(page);
    await page.goto('./');
    await expectDay(page, 2);
    await link(page, 'Simulasi 10 hari').click();
    await expectDay(page, 1);
  });
});

test('the first attempt earns stars and the streak, practice changes neither, and it can be reviewed', async ({
  page,
}) => {
  await openChallenge(page, ON_DAY_TEN);
  await perform(page, open(45));
  await expect(dialog(page).getByRole('img')).toHaveAccessibleName('1 dari 3 bintang');
  await expect(dialog(page)).toContainText('2 hari beruntun');
  await expectUsable(page);
  await pressInDialog(page, 'Latihan lagi');
  await expectDay(page, 1);
  await expect(page.getByText('Ini latihan.')).toBeVisible();
  await expect(fact(page, 'Beruntun')).toHaveText('2 hari');
  await perform(page, skip);
  await button(page, 'Lihat hasil').click();
  await expect(stat(dialog(page), 'Laba sebenarnya')).toHaveText(rupiah(JUST_ENDED.results[1].profit));
  await expect(button(page, 'Bagikan hasil')).toBeVisible();
  await expect(button(page, 'Mulai Karier')).toBeVisible();
  await pressInDialog(page, 'Ulangi latihan');
  await expectDay(page, 1);
  await perform(page, skip);
  await link(page, 'Riwayat').click();
  await expect(link(page, '25 Desember 2026 Latihan · lanjutkan hari 2')).toBeVisible();
  await expect(page.getByText('Belum selesai')).toBeHidden();
  await card(page, 'Tantangan harian')
    .getByRole('link', { name: /25 Desember 2026.*1 dari 3 bintang/ })
    .click();
  await expect(fact(page, 'Laba sebenarnya')).toHaveText(rupiah(JUST_ENDED.results[1].profit));
});

test('midnight lets a run finish and count, and then offers the new day', async ({ page }) => {
  await openChallenge(page, ON_DAY_TEN);
  await setClock(page, '2026-12-26T00:01');
  await returnToApp(page);
  await expect(page.getByText('percobaan ini tetap dihitung')).toBeVisible();
  await page.reload();
  await expectDay(page, 10);
  await perform(page, open(45));
  await expect(dialog(page)).toContainText('2 hari beruntun');
  await pressInDialog(page, 'Tutup');
  await expectDate(page, '26 Desember 2026');
  await expectDay(page, 1);
});

test('a double tap on "Beli stok" buys once', async ({ page }) => {
  await openChallenge(page, NO_CHALLENGES);
  await buyButton(page).dblclick();
  await expect(logLines(page)).toHaveCount(1);
  await perform(page, skip);
  await expectDay(page, 2);
  await expect(logLines(page)).toHaveText([/dilewati/, /Membeli 3 Novel/]);
});

test("a result shown days later bears its own day's streak", async ({ page }) => {
  await putSave(page, 'challenge', finishedOn(CHRISTMAS - 2, CHRISTMAS - 1, CHRISTMAS));
  await page.goto('./#/tantangan/2026-12-24');
  await button(page, 'Lihat hasil').click();
  await expect(dialog(page)).toContainText('2 hari beruntun');
  await expect(fact(page, 'Beruntun')).toHaveText('3 hari');
});

test('no link replaces a run in progress', async ({ page }) => {
  const underWay = playOn(NO_CHALLENGES, CHRISTMAS, defaultDays(3));
  await openChallenge(page, underWay);
  for (const [address, message] of [
    ['2026-12-2', 'Tautan ini tidak dikenali'],
    ['2026-12-26', 'Tantangan ini belum dibuka'],
    ['2026-12-25?dari=teman', 'Hari 4 / 10'],
    ['2026-12-01', 'Tantangan ini sudah lewat'],
  ]) {
    await page.goto(`./#/tantangan/${address}`);
    await expect(page.getByText(message).first()).toBeVisible();
  }
  expect((await readStored(page)).challenge.state).toEqual(underWay);
  await perform(page, skip);
  await link(page, 'Ke tantangan hari ini').click();
  await expectDay(page, 4);
  await page.goto('./#/tantangan/2026-12-02');
  await link(page, 'Lanjutkan 1 Desember 2026, hari 2').click();
  await expectDay(page, 2);
});

test('a copied result has a link that gives a friend the same luck', async ({ page, context, browser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await openChallenge(page, JUST_ENDED);
  await pressInDialog(page, 'Bagikan hasil');
  await expect(dialog(page)).toContainText('sudah disalin');
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(lines[1]).toContain(`★☆☆ Laba ${rupiah(JUST_ENDED.results[1].profit)}`);

  const friend = await browser.newPage();
  await setClock(friend, '2027-01-03T12:00');
  await friend.goto(lines.pop());
  await expect(stat(friend, 'Kas')).toBeVisible();
  for (const move of defaultDays(1)) await perform(friend, move);
  const [{ board }] = playOn(NO_CHALLENGES, CHRISTMAS, defaultDays(1)).attempts;
  await expect(stat(friend, 'Kas')).toHaveText(rupiah(board.run.cash));
  await friend.close();
});

test('a cancelled share is no error, and with no clipboard the text is shown, at 200% too', async ({ page }) => {
  await withLargeText(page);
  await page.addInitScript(() => {
    window.failures = ['AbortError', 'NotAllowedError'];
    navigator.share = () => Promise.reject(new DOMException('', window.failures.shift()));
    delete Navigator.prototype.clipboard;
  });
  await openChallenge(page, JUST_ENDED);
  await pressInDialog(page, 'Bagikan hasil');
  await page.waitForFunction(() => window.failures.length === 1);
  await expect(dialog(page).locator('[aria-live]')).toBeEmpty();
  await button(page, 'Bagikan hasil').click();
  await expect(dialog(page).getByRole('textbox')).toHaveValue(/#\/tantangan\/2026-12-25$/);
  await expectUsable(page);
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();
  await expectUsable(page);
  await button(page, 'Lihat hasil').click();
  await expect(dialog(page)).toBeVisible();
});

test('an export carries the challenge, and the import names it', async ({ page }) => {
  await openChallenge(page, ON_DAY_TEN);
  await openSettings(page);
  await chooseFile(page, (await download(page)).text);
  await expect(fact(page, 'Tantangan harian')).toHaveText('1 selesai, 1 sedang berjalan');
});
