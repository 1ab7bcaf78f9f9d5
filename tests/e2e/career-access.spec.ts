import { after, sleep } from '../support/career.ts';
import {
  AFTERNOON,
  balance,
  fullyGrown,
  goToView,
  heading,
  holdTime,
  NEW,
  openCareer,
  openDesk,
  ruined,
  thrifty,
  time,
} from './support/career.ts';
import { expectUsable } from './support/checks.ts';
import { group, TITLES } from './support/dashboard.ts';
import { pressByKeyboard } from './support/keyboard.ts';
import { button, link } from './support/shell.ts';
import { expect, SMALL_PHONE, test } from './support/test.ts';
import { translate } from './support/translation.ts';

const NARROW_PHONE = { width: 360, height: 640 };

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function checkEveryScreen(page, prepare) {
  async function open(save) {
    await openCareer(page, save);
    await prepare();
    await expect(page.getByRole('img', { name: /^Rating/ })).toBeInViewport({ ratio: 1 });
    await expectUsable(page);
  }
  async function tap(control) {
    await control.click();
    await expectUsable(page);
  }
  await open(NEW);
  await tap(button(page, 'Tutup toko'));
  await open(fullyGrown());
  await openDesk(page);
  await tap(button(group(page, TITLES.novel), 'Atur'));
  await open(thrifty(5));
  await tap(button(page, 'Lain-lain'));
  await tap(link(page, 'Kembangkan'));
  for (const tab of ['Tim & iklan', 'Prestasi', 'Perabot']) await tap(button(page, tab));
  await open(ruined());
  for (const next of ['Mulai hari baru', 'Menu utama']) await tap(button(page, next));
}

test('every screen is usable at 360 px', async ({ page }) => {
  await page.setViewportSize(NARROW_PHONE);
  await checkEveryScreen(page, async () => {});
});

test('every screen is usable with 200% text at 320 px', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  const devtools = await page.context().newCDPSession(page);
  await checkEveryScreen(page, async () => {
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  });
});

test('the queue and the places for furniture are usable at 320 px', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await openCareer(page, AFTERNOON);
  await expectUsable(page);
  await openCareer(page, thrifty(5));
  await goToView(page, 'Kembangkan');
  await button(page, 'Perabot').click();
  await group(page, 'Tanaman pot').getByRole('button').click();
  await expect(button(page, 'Tempat 1')).toBeVisible();
  await expectUsable(page);
});

test('the keyboard plays, and its focus outlives the buttons that it presses', async ({ page }) => {
  await openCareer(page, AFTERNOON);
  const second = page.getByRole('button', { name: /^Layani pelanggan ke-2/ });
  await pressByKeyboard(page, second);
  await expect(second).toBeHidden();
  await expect(button(page, 'Mulai')).toBeFocused();

  await openCareer(page, after(thrifty(5), [sleep]));
  await pressByKeyboard(page, button(page, 'Tutup toko'));
  await pressByKeyboard(page, button(page, 'Ya, tutup'));
  await expect(heading(page, 'Malam ini')).toBeFocused();
  await pressByKeyboard(page, link(page, 'Kembangkan'));
  await pressByKeyboard(page, button(page, 'Tim & iklan'));
  await pressByKeyboard(page, button(group(page, 'Selebaran'), 'Pilih'));
  await expect(group(page, 'Selebaran')).toBeFocused();
  await pressByKeyboard(page, button(page, 'Perabot'));
  await pressByKeyboard(page, group(page, 'Tanaman pot').getByRole('button'));
  await expect(button(page, 'Tempat 1')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Pindahkan')).toBeFocused();
  await pressByKeyboard(page, page.getByRole('link', { name: 'Toko', exact: true }));
  await pressByKeyboard(page, button(page, 'Mulai hari baru'));
  await expect(button(page, 'Mulai')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(time(page)).not.toHaveText('08:00');
});

test('a translated page keeps its figures current', async ({ page }) => {
  async function text() {
    // A fresh page suggests a quantity of its own.
    for (const quantity of await page.getByRole('spinbutton').all()) await quantity.fill('2');
    return page.locator('.career').textContent();
  }
  await holdTime(page);
  await openCareer(page, AFTERNOON);
  await button(page, 'Mulai').click();
  await openDesk(page);
  const before = await balance(page).textContent();
  for (let round = 0; round < 8; round++) {
    await translate(page);
    await button(page, 'Layani').click({ force: true });
    await page.clock.runFor(3000);
  }
  await translate(page);
  await button(page, 'Jeda').click();
  await button(page, 'Tahan pintu').click();
  await expect(button(page, 'Tahan pintu')).toHaveAttribute('aria-pressed', 'true');
  await expect(balance(page)).not.toHaveText(before);
  // A passing remark is not part of what a reload brings back.
  await page.clock.runFor(5000);
  const translated = await text();
  await openCareer(page);
  await button(page, 'Mulai').click();
  await button(page, 'Jeda').click();
  await openDesk(page);
  expect(translated).toBe(await text());
});
