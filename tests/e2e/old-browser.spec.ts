import { after, closing } from '../support/career.ts';
import { skip, skips } from '../support/ten-day.ts';
import { morningAfter } from '../support/town.ts';
import { AFTERNOON, balance, goToView, openCareer, openDesk, scene, thrifty } from './support/career.ts';
import { expectNoSidewaysScroll } from './support/checks.ts';
import { expectDay, group, openGame, perform, played } from './support/dashboard.ts';
import { asOldChrome, expectOldLayout } from './support/old-browser.ts';
import { button, link, pressInDialog } from './support/shell.ts';
import { expect, test } from './support/test.ts';

const SIDEWAYS = { width: 640, height: 360 };
const SHORT = { width: 360, height: 640 };

test.beforeEach(({ page }) => asOldChrome(page));

async function expectLaidOut(page) {
  for (const size of [SIDEWAYS, SHORT]) {
    await page.setViewportSize(size);
    await expectOldLayout(page);
    await expectNoSidewaysScroll(page);
  }
}

test('the ten-day game is played to its result, which shows however far the page has scrolled', async ({ page }) => {
  await openGame(page, played(...skips(9)));
  await expectLaidOut(page);
  await perform(page, skip);
  await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(200);
  await pressInDialog(page, 'Coba strategi lain');
  await expectDay(page, 1);
  for (const [to, shown] of [
    ['Ulasan', 'Hari demi hari'],
    ['Tantangan harian', 'Beruntun'],
    ['Riwayat', 'Laba tertinggi'],
    ['Pengaturan', 'Main tanpa internet'],
  ]) {
    await link(page, to).click();
    await expect(page.getByText(shown).first()).toBeVisible();
    await expectLaidOut(page);
  }
});

test('the saves are copied as text', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page, played(skip));
  await link(page, 'Pengaturan').click();
  await button(page, 'Salin sebagai teks').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('"ten-day"');
});

test('sideways, the shop is painted beside its controls, and the tabs leave the balance in sight', async ({ page }) => {
  await page.setViewportSize(SIDEWAYS);
  await openCareer(page, AFTERNOON);
  await expect(scene(page).locator('[data-drawn] canvas')).toBeVisible();
  const tabs = await page.locator('.career > nav').boundingBox();
  expect((await balance(page).boundingBox()).x).toBeGreaterThanOrEqual(tabs.x + tabs.width);
  const picture = await scene(page).boundingBox();
  expect((await page.locator('.controls').boundingBox()).x).toBeGreaterThanOrEqual(picture.x + picture.width);
  await expectLaidOut(page);
});

test("each of Karier's views is laid out", async ({ page }) => {
  const morning = morningAfter(({ day }) => day === 75);
  await openCareer(page, morning);
  const tabs = await page.locator('.career > nav a').all();
  expect(tabs.length).toBeGreaterThan(4);
  for (const tab of tabs) {
    await tab.click();
    await page.waitForLoadState('networkidle');
    await expect(page.locator('main h2').first()).toBeVisible();
    await expectLaidOut(page);
  }
  await openCareer(page, after(morning, closing));
  await expect(button(page, 'Mulai hari baru')).toBeVisible();
  await expectLaidOut(page);
});

test('the focus moves without a jump, although `preventScroll` is ignored', async ({ page }) => {
  await page.setViewportSize(SHORT);
  await openCareer(page, AFTERNOON);
  await openDesk(page);
  const vanishing = page.locator('.desk button').last();
  await vanishing.focus();
  await page.evaluate(() => scrollTo(0, 0));
  await vanishing.evaluate((one) => one.remove());
  await expect(page.locator('.desk:focus-within')).toBeAttached();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('furniture is placed, and the focus returns to its card', async ({ page }) => {
  await page.setViewportSize(SIDEWAYS);
  await openCareer(page, thrifty(8));
  await goToView(page, 'Kembangkan');
  await button(page, 'Perabot').click();
  await group(page, 'Tanaman pot').getByRole('button').click();
  await button(page, 'Tempat 2').click();
  await expect(button(page, 'Pindahkan')).toBeFocused();
  await expect(button(page, 'Pindahkan')).toBeInViewport();
});
