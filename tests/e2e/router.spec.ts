import { skip, skips } from '../support/ten-day.ts';
import { morningAfter } from '../support/town.ts';
import { balance, openCareer } from './support/career.ts';
import { expectDay, openGame, perform, played } from './support/dashboard.ts';
import { button, link, pressInDialog } from './support/shell.ts';
import { putSave, readStored } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test('a query that a chat app has added is no part of an address in Karier', async ({ page }) => {
  await openCareer(
    page,
    morningAfter(({ day }) => day === 75),
  );
  await page.goto('./#/karier/kota?x=1');
  await expect(link(page, 'Kota')).toHaveAttribute('aria-current', 'page');
  await expect(button(page, 'Toko roti').first()).toBeVisible();
  await page.goto('./#/karier/rumah/dapur/anglo?from=a/b');
  await expect(button(page, 'Bakar').and(page.locator('[aria-pressed=true]'))).toBeVisible();
});

test('"Kembali" stays in the game from the page it was entered by, after a step there and back', async ({ page }) => {
  await putSave(page, 'history', { runs: [played(...skips(10)).run] });
  await page.goto('./#/riwayat');
  await page.getByRole('link', { name: 'Permainan ke-1' }).click();
  await expect(link(page, 'Semua riwayat')).toBeVisible();
  await page.goBack();
  await button(page, 'Kembali').click();
  await expectDay(page, 1);
});

test('"Kembali" returns to the page that led there', async ({ page }) => {
  await page.goto('./#/tantangan');
  await link(page, 'Riwayat').click();
  await button(page, 'Kembali').click();
  await expect(page).toHaveURL(/#\/tantangan$/);
});

test('"Kembali" still knows that page after a reload, and after "Semua riwayat"', async ({ page }) => {
  await putSave(page, 'history', { runs: [played(...skips(10)).run] });
  await page.goto('./#/tantangan');
  await link(page, 'Riwayat').click();
  await page.getByRole('link', { name: 'Permainan ke-1' }).click();
  await link(page, 'Semua riwayat').click();
  await expect(button(page, 'Kembali')).toBeVisible();
  await page.reload();
  await button(page, 'Kembali').click();
  await expect(page).toHaveURL(/#\/tantangan$/);
});

test("the app reopens on a replay, or on a past date's challenge, if that was last played", async ({ page }) => {
  await putSave(page, 'history', { runs: [played(...skips(10)).run] });
  for (const board of ['riwayat/1/ulang', 'tantangan/2025-06-01']) {
    await page.goto(`./#/${board}.`);
    await expectDay(page, 1);
    await perform(page, skip);
    await expect.poll(async () => (await readStored(page))['last-mode']).toBe(board);
    await page.goto('icon.svg');
    await page.goto('./');
    await expectDay(page, 2);
    await expect(page).toHaveURL(new RegExp(`#/${board}$`));
  }
});

test('"Ulasan" stays in the footer through the next run, and leads to the last game, not its replay', async ({
  page,
}) => {
  const ended = played(...skips(10));
  await openGame(page, ended);
  await pressInDialog(page, 'Coba strategi lain');
  await expectDay(page, 1);
  await expect(link(page, 'Ulasan')).toBeVisible();
  const replay = played({ type: 'buy', book: 'kids', quantity: 1 }, ...skips(10));
  await putSave(page, 'history', { runs: [ended.run, replay.run] });
  await page.goto('./');
  await link(page, 'Ulasan').click();
  await expect(page.getByRole('banner')).toContainText('Permainan ke-1');
});

test('the app opens on the mode last played, not last seen, and #/klasik is always the ten-day game', async ({
  page,
}) => {
  async function reopen(mode, address = './') {
    await expect.poll(async () => (await readStored(page))['last-mode']).toBe(mode);
    await page.goto('icon.svg');
    await page.goto(address);
  }
  await openGame(page, played(...skips(3)));
  await link(page, 'Tantangan harian').click();
  await expectDay(page, 1);
  await link(page, 'Karier').click();
  await expect(balance(page)).toBeVisible();
  await reopen(undefined);
  await expectDay(page, 4);

  await link(page, 'Karier').click();
  await button(page, 'Lewati').click();
  await reopen('karier', './#/klasik');
  await expectDay(page, 4);
  await reopen('karier');
  await expect(balance(page)).toBeVisible();
  await link(page, 'Simulasi 10 hari').click();
  await expectDay(page, 4);
  await perform(page, skip);
  await reopen('klasik');
  await expectDay(page, 5);
});
