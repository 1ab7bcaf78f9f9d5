import { start } from '../../src/sim/ten-day/step.ts';
import { fixture } from '../support/fixtures.ts';
import { after, buy, defaultDay, open, skip, skips } from '../support/ten-day.ts';
import {
  badge,
  buyButton,
  expectDay,
  expectScreen,
  group,
  logLines,
  markup,
  openButton,
  openGame,
  perform,
  played,
  quantity,
  screenOf,
  skipButton,
  stat,
} from './support/dashboard.ts';
import { button, notices } from './support/shell.ts';
import { fixSeed, readStored } from './support/storage.ts';
import { DESKTOP, expect, test } from './support/test.ts';

test('the first screen is the brief’s', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openGame(page);
  await expect(page).toHaveTitle('Toko Buku Senja');
  await expect(page.getByRole('heading')).toHaveText([
    'Toko Buku Senja',
    'Rak pemasok',
    'Novel Hangat',
    'Bisnis Praktis',
    'Petualangan Anak',
    'Rencana hari ini',
    'Hari baru',
    'Catatan toko',
  ]);
  for (const words of [
    'Bangun toko kecil menjadi tujuan baca favorit kota.',
    'Hari 1 / 10 simulasi bisnis',
    'Kas Rp1.500',
    'Nilai stok 0 buku',
    'Reputasi 50 / 100',
    'Laba bersih Rp0',
    'Atur harga rata-rata, lalu buka toko untuk menjalankan satu hari.',
    'Markup 35–55% biasanya aman untuk menjaga volume penjualan.',
    '📦',
    'Beli beberapa judul buku, tentukan markup, lalu buka toko.',
  ]) {
    await expect(page.getByText(words, { exact: true })).toBeVisible();
  }
  await expect(group(page, 'Novel Hangat')).toContainText(
    '📖Novel HangatRp42 / buku Cerita ringan untuk pembaca santai.',
  );
  await expect(group(page, 'Bisnis Praktis')).toContainText(
    '📊Bisnis PraktisRp68 / buku Dicari pekerja dan pemilik usaha.',
  );
  await expect(group(page, 'Petualangan Anak')).toContainText(
    '🧸Petualangan AnakRp35 / buku Buku warna-warni untuk keluarga.',
  );
  const fields = await page
    .getByRole('spinbutton')
    .evaluateAll((all) => all.map((one) => `${one.value} of ${one.ariaValueMin}–${one.ariaValueMax}`));
  expect(fields).toEqual(['3 of 1–30', '3 of 1–30', '3 of 1–30', '45 of 5–160']);
  await expect(openButton(page)).toBeDisabled();
  await expect(openButton(page)).toHaveAccessibleDescription('Beli stok dulu untuk membuka toko.');
  await expect(skipButton(page)).toBeEnabled();
  await expect(button(page, 'Mulai ulang simulasi')).toBeHidden();
  await expect(logLines(page)).toHaveCount(0);
  await expect(notices(page)).toBeEmpty();

  const [novel, kids, plan] = await Promise.all(
    [group(page, 'Novel Hangat'), group(page, 'Petualangan Anak'), markup(page)].map((part) => part.boundingBox()),
  );
  expect(kids.y).toBe(novel.y);
  expect(plan.x).toBeGreaterThan(kids.x + kids.width);
});

test('a day of buying and selling shows in the figures, the event and the log', async ({ page }) => {
  await fixSeed(page, 7);
  await openGame(page);
  await perform(page, buy('business', 30));
  await expect(stat(page, 'Kas')).toHaveText('Rp1.500');
  for (const move of defaultDay.slice(0, 3)) await perform(page, move);
  await expect(stat(page, 'Kas')).toHaveText('Rp1.065');
  await expect(stat(page, 'Nilai stok')).toHaveText('9 buku');
  await expect(group(page, 'Novel Hangat')).toContainText('Stok 3');

  await perform(page, open(45));
  await perform(page, skip);
  await expectDay(page, 3);
  await expect(page.locator('.stat')).toHaveText([
    'Kas Rp2.262',
    'Nilai stok 0 buku',
    'Reputasi 50 / 100',
    'Laba bersih Rp1.377',
  ]);
  await expect(page.locator('.event')).toHaveText('🛠️Rak depan perlu diperbaikiBiaya perbaikan dipotong dari kas.');
  await expect(logLines(page)).toHaveText([
    'Hari 2 dilewati karena toko tutup.',
    'Hari 1: terjual 9 buku dan mendapat Rp1.287 omzet.',
    'Rak depan perlu diperbaiki: Biaya perbaikan dipotong dari kas.',
    'Membeli 3 Petualangan Anak seharga Rp105.',
    'Membeli 3 Bisnis Praktis seharga Rp204.',
    'Membeli 3 Novel Hangat seharga Rp126.',
    'Kas tidak cukup untuk membeli 30 Bisnis Praktis (Rp2.040).',
  ]);
  const marks = await logLines(page)
    .getByRole('img')
    .evaluateAll((all) =>
      all.slice(0, 3).map((one) => `${one.ariaLabel} ${getComputedStyle(one, '::before').content}`),
    );
  expect(marks).toEqual(['Info "i"', 'Kabar baik "✓"', 'Peringatan "!"']);
});

test('a whole run wins, and the next starts afresh with the last one filed', async ({ page }) => {
  const { seed, actions } = fixture('recorded-run.json');
  const { run } = after(start(seed), actions);
  await fixSeed(page, seed);
  await openGame(page);
  const firstScreen = await screenOf(page);
  for (const move of actions) await perform(page, move);

  const result = page.getByRole('dialog', { name: 'Toko berhasil!' });
  await expect(result).toContainText('🏆');
  await expect(result).toContainText('target laba Rp900 dalam 10 hari');
  await expect(stat(page, 'Laba bersih akhir')).toHaveText(`Rp${run.profit.toLocaleString('id-ID')}`);
  await expect(stat(page, 'Reputasi akhir')).toHaveText(`${run.reputation} / 100`);
  await expect(badge(page)).toHaveText('Hari 10 / 10');

  await button(result, 'Coba strategi lain').click();
  const review = '\n  - link "Ulasan":\n    - /url: "#/riwayat/terakhir"';
  await expectScreen(page, firstScreen.replace('- contentinfo:', `$&${review}`));
  expect((await readStored(page)).history.state.runs).toEqual([run]);
});

test('a whole run loses, and the tip warns once reputation is below 35', async ({ page }) => {
  await openGame(page);
  for (const move of skips(7)) await perform(page, move);
  await expect(page.locator('.tip')).toContainText('35–55%');
  await perform(page, skip);
  await expect(page.locator('.tip')).toContainText('Harga tinggi bisa membuat pelanggan pergi.');
  for (const move of skips(2)) await perform(page, move);
  const result = page.getByRole('dialog', { name: 'Toko masih perlu strategi' });
  await expect(result).toContainText('📚');
  await expect(result).toContainText('Rp900 belum tercapai');
  await expect(stat(page, 'Laba bersih akhir')).toHaveText('Rp0');
  await expect(stat(page, 'Reputasi akhir')).toHaveText('30 / 100');
});

test('the tip reassures above a reputation of 75', async ({ page }) => {
  await openGame(page, played(...Array(8).fill(defaultDay).flat()));
  await expect(page.locator('.tip')).toContainText('Mereka bisa menerima markup sedikit lebih tinggi.');
});

test('taps faster than saves each count once, in order', async ({ page }) => {
  await openGame(page, played());
  const buttons = [buyButton(page), buyButton(page), openButton(page), skipButton(page), buyButton(page, 'kids')];
  const handles = await Promise.all(buttons.map((one) => one.elementHandle()));
  await page.evaluate((all) => {
    for (const one of all) one.click();
  }, handles);
  await expect(logLines(page)).toHaveCount(6);
  const expected = played(buy('novel', 3), buy('novel', 3), open(45), skip, buy('kids', 3));
  expect((await readStored(page))['ten-day'].state).toEqual(expected);
});

test('the keyboard alone plays to the end and starts again', async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await openGame(page, played());
  await press('Tab', 'ArrowUp', 'Enter');
  await expect(stat(page, 'Nilai stok')).toHaveText('4 buku');
  await press('Tab', 'Space');
  await expect(stat(page, 'Nilai stok')).toHaveText('8 buku');
  await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'PageUp', 'ArrowDown');
  await expect(markup(page)).toHaveValue('54');
  await press('Tab', 'Enter');
  await expectDay(page, 2);
  await expect(openButton(page)).toBeFocused();
  await expect(openButton(page)).toHaveCSS('outline-style', 'solid');

  await press('Tab', ...Array(12).fill('Enter'));
  await expect(page.getByRole('dialog').getByRole('heading')).toBeFocused();
  await press('Escape');
  await expect(skipButton(page)).toBeFocused();
  await press('Tab', 'Enter');
  await expectDay(page, 1);
  await press('Tab');
  await expect(quantity(page)).toBeFocused();
});

test('on a phone, a strip tells what a tap did once the cards have scrolled away', async ({ page }) => {
  const strip = page.locator('.strip');
  await openGame(page, played(...defaultDay.slice(0, 3)));
  await expect(strip).toBeHidden();
  await perform(page, open(45));
  await expect(group(page, 'Kas')).not.toBeInViewport();
  await expect(strip).toBeInViewport({ ratio: 1 });
  await expect(strip.locator('span')).toHaveText(['Hari 2 / 10', 'Rp2.262', '0 buku', /terjual 9 buku/]);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(strip).toBeHidden();
});

test('on a phone, a refused purchase is told without covering the title', async ({ page }) => {
  await openGame(page);
  await perform(page, buy('business', 30));
  const strip = page.locator('.strip');
  await expect(strip).toContainText('Kas tidak cukup');
  await expect(strip).toBeInViewport({ ratio: 1 });
  const [title, news] = await Promise.all(
    [page.getByRole('banner'), strip].map((part) => part.evaluate((one) => one.getBoundingClientRect().toJSON())),
  );
  expect(title.top).toBeGreaterThanOrEqual(0);
  expect(news.top).toBeGreaterThan(title.bottom);
});
