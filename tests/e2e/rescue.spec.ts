import { AFTERNOON, putCareer } from './support/career.ts';
import { DAY_TWO, expectDay, openGame } from './support/dashboard.ts';
import { serveInHalves } from './support/halves.ts';
import { lose, untilChecked } from './support/offline.ts';
import { chooseFile, download } from './support/settings.ts';
import { button, link, untilOfflineReady } from './support/shell.ts';
import { putSave } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const RESCUE = 'Unduh simpanan';

async function expectToRescueDayTwo(page): Promise<string> {
  const { text } = await download(page, RESCUE);
  expect(JSON.parse(text).saves['ten-day'].state).toEqual(DAY_TWO);
  return text;
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('offline and with no main script, the saves download as a file that imports', async ({
    page,
    site,
    profile,
  }) => {
    await putCareer(page, AFTERNOON);
    await openGame(page, DAY_TWO);
    await untilOfflineReady(page);
    await untilChecked(page);
    site.cut(/./);
    await lose(page, /launch.*\.js$/);
    await page.reload();
    const text = await expectToRescueDayTwo(page);

    site.cut(undefined);
    const elsewhere = await profile.launch();
    await elsewhere.goto('./#/pengaturan');
    await chooseFile(elsewhere, text);
    await expect(elsewhere.getByRole('dialog')).toContainText('Hari 1, saldo Rp');
    await expect(async () => {
      await button(elsewhere, 'Ya, ganti').click();
      await expect(elsewhere.getByRole('dialog')).toBeHidden({ timeout: 2000 });
    }).toPass();
    await elsewhere.goto('./#/klasik');
    await expectDay(elsewhere, 2);
  });
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('the saves download where the page breaks off before its script', async ({ page }) => {
    const slow = await serveInHalves();
    await page.goto(`${slow.url}icon.svg`);
    await putSave(page, 'ten-day', DAY_TWO);
    await page.goto(slow.url, { waitUntil: 'commit' });
    await expect(button(page, RESCUE)).toBeVisible();
    slow.stop();
    await expectToRescueDayTwo(page);
  });

  test('the saves download where the settings fail to load', async ({ page, site }) => {
    await openGame(page, DAY_TWO);
    site.cut(/settings-page/);
    await link(page, 'Pengaturan').click();
    await expect(page.getByText('Halaman ini gagal dimuat.')).toBeVisible();
    await expectToRescueDayTwo(page);
  });

  test('the saves download where the settings never arrive', async ({ page }) => {
    await openGame(page, DAY_TWO);
    await page.route(/settings-page/, () => {});
    await link(page, 'Pengaturan').click();
    await expectToRescueDayTwo(page);
  });

  test('with nothing saved, the button says so', async ({ page, site }) => {
    site.cut(/settings-page/);
    await page.goto('./#/pengaturan');
    await button(page, RESCUE).click();
    await expect(page.getByRole('alert')).toHaveText('Tidak ada simpanan yang bisa dibaca.');
  });
});
