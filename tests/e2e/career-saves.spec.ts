import { careerFormat } from '../../src/saves/career/format.ts';
import { encode } from '../../src/saves/format.ts';
import {
  AFTERNOON,
  balance,
  expectTicks,
  goToView,
  holdTime,
  NEW,
  openCareer,
  putCareer,
  storedSave,
  time,
} from './support/career.ts';
import { expectScreen, openGame, perform, screenOf } from './support/dashboard.ts';
import { chooseFile, download } from './support/settings.ts';
import { button, notices, openSettings, untilOfflineReady } from './support/shell.ts';
import { putStored, readEarlier } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test.describe('with no service worker to fetch ahead', () => {
  test.use({ serviceWorkers: 'block' });

  test('the ten-day game is played without a byte of Karier', async ({ page, site }) => {
    const ofKarier = () => site.requests.filter((address) => address.includes('career'));
    await openGame(page);
    await perform(page, { type: 'skip' });
    expect(ofKarier()).toEqual([]);
    await goToView(page, 'Karier');
    await expect(balance(page)).toBeVisible();
    expect(ofKarier()).not.toEqual([]);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('Karier opens for the first time, plays and resumes offline', async ({ page, site }) => {
    await openGame(page);
    await untilOfflineReady(page);
    await site.stop();
    await holdTime(page);
    await goToView(page, 'Karier');
    await button(page, 'Lewati').click();
    await button(page, 'Mulai').click();
    await expectTicks(page, '08:01');
    await page.reload();
    await expect(time(page)).toHaveText('08:01');
    await goToView(page, 'Kembangkan');
    await expect(page.getByRole('heading', { name: 'Level 1' })).toBeVisible();
  });
});

test('an export carries the afternoon to a device with another career', async ({ page }) => {
  await openCareer(page, AFTERNOON);
  // The readers' names come a moment after the shop.
  await expect(page.getByRole('button', { name: /: Ada saran/ }).first()).toBeVisible();
  const screen = await screenOf(page);
  await openSettings(page);
  const { text } = await download(page);

  await openCareer(page, NEW);
  await openSettings(page);
  await chooseFile(page, text);
  await expect(page.getByRole('dialog')).toContainText('Hari 1, saldo Rp');
  await button(page, 'Ya, ganti').click();
  await expect(button(page, 'Urungkan impor')).toBeVisible();
  await button(page, 'Kembali').click();
  await expectScreen(page, screen);
  expect(await storedSave(page)).toEqual(AFTERNOON);
});

test('a damaged career is kept, and with no good copy nothing resets unasked', async ({ page }) => {
  const damaged = {
    ...encode(careerFormat, { ...AFTERNOON, career: { ...AFTERNOON.career, rating: -1 } }),
    revision: 2,
  };
  await putCareer(page, AFTERNOON);
  await putStored(page, { career: damaged });
  await openCareer(page);
  await expect(notices(page)).toContainText('simpanan baik terakhir dimuat');
  await expect(page.getByRole('button', { name: /^Layani pelanggan ke-2/ })).toBeVisible();
  expect(await readEarlier(page)).toMatchObject([{ key: 'career', save: damaged }]);

  await putStored(page, { career: damaged, 'career:spare': damaged });
  await page.reload();
  await expect(notices(page)).toContainText('Simpanan Karier rusak, juga cadangannya');
  await expect(balance(page)).toBeHidden();
  await button(notices(page), 'Mulai baru').click();
  await expect(time(page)).toHaveText('08:00');
});
