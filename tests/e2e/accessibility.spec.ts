import { fixture, fixtureText } from '../support/fixtures.ts';
import { buy } from '../support/ten-day.ts';
import { expectUsable } from './support/checks.ts';
import { buyButton, LOST, markup, openGame, perform, WON } from './support/dashboard.ts';
import { chooseFile } from './support/settings.ts';
import { button, notices, openSettings } from './support/shell.ts';
import { putStored } from './support/storage.ts';
import { DESKTOP, expect, SMALL_PHONE, test } from './support/test.ts';

for (const viewport of [SMALL_PHONE, DESKTOP]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport, reducedMotion: 'reduce' });

    test('the start, and a run with every kind of log line and a refused number', async ({ page }) => {
      await openGame(page);
      await expectUsable(page);
      await openGame(page, fixture('saves/ten-day-1.json').state);
      await perform(page, buy('business', 30));
      await markup(page).fill('abc');
      await buyButton(page).focus();
      await expect(page.getByRole('alert')).toBeVisible();
      await expectUsable(page);
    });

    test('both results, and the finished run behind them', async ({ page }) => {
      for (const ending of [WON, LOST]) {
        await openGame(page, ending);
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectUsable(page);
      }
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
      await expectUsable(page);
    });

    test('a notice, the settings, a refusal and the import preview', async ({ page }) => {
      await putStored(page, { 'ten-day': 'rusak' });
      await page.goto('./');
      await expect(button(notices(page), 'Mulai baru')).toBeVisible();
      await expectUsable(page);
      await openSettings(page);
      await chooseFile(page, 'bukan ekspor');
      await expect(page.getByText('Tidak ada yang diubah.')).toBeVisible();
      await expectUsable(page);
      await chooseFile(page, fixtureText('saves/export-1.json'));
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectUsable(page);
    });
  });
}
