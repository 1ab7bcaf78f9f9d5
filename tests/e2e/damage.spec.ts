import { fixture } from '../support/fixtures.ts';
import { buy, skip } from '../support/ten-day.ts';
import { buyButton, DAY_TWO, expectDay, group, openGame, perform, skipButton, stat, WON } from './support/dashboard.ts';
import { download } from './support/settings.ts';
import { button, notices, openSettings } from './support/shell.ts';
import { putSave, putStored, readEarlier, readStored } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const good = fixture('saves/ten-day-1.json');
const tampered = { ...good, state: { ...good.state, run: { ...good.state.run, cash: 999_999 } } };

test('a damaged save is kept and can be exported, and the last good one is loaded', async ({ page }) => {
  await putStored(page, { 'ten-day': tampered, 'ten-day:spare': good });
  await openGame(page);
  await expect(notices(page)).toContainText('Simpanan rusak, jadi simpanan baik terakhir dimuat.');
  await expect(stat(page, 'Kas')).toHaveText('Rp82');
  await button(notices(page), 'Tutup').click();
  await expect(notices(page)).toBeEmpty();
  await perform(page, skip);

  await page.reload();
  await expectDay(page, 4);
  await expect(notices(page)).toBeEmpty();
  await openSettings(page);
  const { text } = await download(page, 'Unduh');
  expect(JSON.parse(text).saves).toEqual({ 'ten-day': tampered });
});

test('with no good copy, nothing resets until the player asks', async ({ page }) => {
  await putStored(page, { 'ten-day': tampered, 'ten-day:spare': null });
  for (let visit = 0; visit < 2; visit++) {
    await page.goto('./');
    await expect(notices(page)).toContainText('rusak, juga cadangannya');
    await expect(group(page, 'Kas')).toBeHidden();
  }
  await button(notices(page), 'Ekspor').click();
  expect((await download(page, 'Unduh')).text).toContain('999999');
  await page.goBack();
  await button(notices(page), 'Mulai baru').click();
  await expectDay(page, 1);
  await expect(notices(page)).toBeEmpty();
  expect(await readEarlier(page)).toMatchObject([{ key: 'ten-day', save: tampered }]);
});

test('a damaged history holds up the restart, and loses no finished run', async ({ page }) => {
  await putStored(page, { history: 'rusak' });
  await openGame(page, { ...WON, resultClosed: true });
  await button(page, 'Mulai ulang simulasi').click();
  await expect(notices(page)).toContainText('Simpanan Riwayat rusak');
  await button(notices(page), 'Mulai baru').click();
  await button(page, 'Mulai ulang simulasi').click();
  await expectDay(page, 1);
  expect((await readStored(page)).history.state.runs).toEqual([WON.run]);
});

test('a save from a newer version is left untouched, with an offer to update', async ({ page }) => {
  await openGame(page, DAY_TWO);
  await putSave(page, 'ten-day', { from: 'the future' }, { format: 99, revision: 2 });
  const stored = await readStored(page);
  await skipButton(page).click();
  await expect(notices(page)).toContainText('versi yang lebih baru');

  await Promise.all([page.waitForEvent('load'), button(notices(page), 'Perbarui').click()]);
  await expect(notices(page)).toContainText('versi yang lebih baru');
  await expect(skipButton(page)).toBeHidden();
  expect(await readStored(page)).toEqual(stored);
});

test('a rule that yields NaN writes nothing', async ({ page }) => {
  await openGame(page, DAY_TWO);
  const stored = await readStored(page);
  await buyButton(page).evaluate(async (buy) => {
    // The quantity is rounded first by its field, and then by the rule.
    const { round } = Math;
    buy.click();
    Math.round = () => {
      Math.round = round;
      return Number.NaN;
    };
  });
  await expect(notices(page)).toContainText('Langkah tadi gagal dan dibatalkan.');
  expect(await readStored(page)).toEqual(stored);
  await perform(page, buy('novel', 1));
  await expect(stat(page, 'Kas')).toHaveText('Rp2.220');
});
