import { writeFileSync } from 'node:fs';
import { fixtureText } from '../support/fixtures.ts';
import { buy, defaultDay, open, skips } from '../support/ten-day.ts';
import { expectNoSidewaysScroll, expectUsable } from './support/checks.ts';
import {
  buyButton,
  DAY_TWO,
  expectDay,
  group,
  logLines,
  openGame,
  perform,
  played,
  stat,
  WON,
} from './support/dashboard.ts';
import { chooseFile } from './support/settings.ts';
import { button, notices, openSettings } from './support/shell.ts';
import { putStored } from './support/storage.ts';
import { expect, SMALL_PHONE, test } from './support/test.ts';
import { translate } from './support/translation.ts';

const devtoolsOf = (page) => page.context().newCDPSession(page);

/** With the notice that a mended save brings. */
async function openWithNotice(page, state) {
  await putStored(page, { 'ten-day': 'rusak', 'ten-day:spare': { format: 1, revision: 1, state } });
  await openGame(page);
  await expect(notices(page)).toContainText('Simpanan rusak');
}

test('a translated page keeps its figures current, and says nothing twice', async ({ page }) => {
  await openGame(page, played());
  for (const move of [...defaultDay, buy('novel', 20), buy('novel', 2), open(45), ...skips(8)]) {
    await translate(page);
    await perform(page, move);
  }
  const texts = () => page.locator('header, .stat, .book, section, dialog').allTextContents();
  const translated = await texts();
  await openGame(page);
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(translated).toEqual(await texts());
});

test('forced dark mode changes nothing', async ({ page }) => {
  await openGame(page, DAY_TWO);
  const light = await page.screenshot();
  await page.emulateMedia({ colorScheme: 'dark' });
  await (await devtoolsOf(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await page.screenshot()).equals(light)).toBe(true);
  // Without the page's opt-out it does darken, so the emulation is real.
  await page.locator('meta[name=color-scheme]').evaluate((meta) => meta.remove());
  expect((await page.screenshot()).equals(light)).toBe(false);
});

test('with 200% text at 320 px, everything fits and can be reached', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await (await devtoolsOf(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await openWithNotice(page, played(...defaultDay, ...skips(8)));
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await perform(page, buy('novel', 3));
  await expectNoSidewaysScroll(page);
  const [strip, notice] = [await page.locator('.strip').boundingBox(), await notices(page).boundingBox()];
  expect(strip.height + notice.height).toBeLessThan(SMALL_PHONE.height * 0.6);
  await perform(page, open(45));
  await expectNoSidewaysScroll(page);
  await button(page, 'Coba strategi lain').click();
  await expectDay(page, 1);
  await openSettings(page);
  await chooseFile(page, fixtureText('saves/export-1.json'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await button(page, 'Ya, ganti').click();
  await expect(button(page, 'Urungkan impor')).toBeVisible();
  await expectUsable(page);
});

test('nothing hides under a notch or the home bar', async ({ page }) => {
  const insets = { top: 47, left: 44, right: 44, bottom: 34 };
  const { width, height } = page.viewportSize();
  async function expectClear(part) {
    const box = await part.evaluate((one) => one.getBoundingClientRect().toJSON());
    expect(box.top).toBeGreaterThanOrEqual(insets.top);
    expect(box.left).toBeGreaterThanOrEqual(insets.left);
    expect(box.right).toBeLessThanOrEqual(width - insets.right);
    expect(box.bottom).toBeLessThanOrEqual(height - insets.bottom);
  }
  await (await devtoolsOf(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openWithNotice(page, played(...skips(9)));
  await expectClear(page.getByRole('banner'));
  await expectClear(page.locator('.notice'));
  await page.getByRole('log').scrollIntoViewIfNeeded();
  await expectClear(page.locator('.strip p').first());
  await perform(page, { type: 'skip' });
  await expectClear(page.getByRole('dialog'));
});

test('with no emoji font, words still say everything', async ({ profile }, testInfo) => {
  test.skip(process.platform !== 'linux', 'Only fontconfig can hide a font');
  const fonts = testInfo.outputPath('fonts.conf');
  writeFileSync(
    fonts,
    `<fontconfig><include>/etc/fonts/fonts.conf</include>
    <selectfont><rejectfont><glob>*Emoji*</glob></rejectfont></selectfont></fontconfig>`,
  );
  const page = await profile.launch({ env: { FONTCONFIG_FILE: fonts }, viewport: SMALL_PHONE });
  await openGame(page, WON);
  await expect(page.getByRole('dialog')).toBeVisible();
  const devtools = await devtoolsOf(page);
  const { root } = await devtools.send('DOM.getDocument');
  const icon = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector: '.dialog-icon' });
  await devtools.send('CSS.enable');
  expect(JSON.stringify(await devtools.send('CSS.getPlatformFontsForNode', icon))).not.toContain('Emoji');

  await expectNoSidewaysScroll(page);
  await page.keyboard.press('Escape');
  await expect(group(page, 'Novel Hangat')).toBeVisible();
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(/\p{Extended_Pictographic}/u);
  await expectUsable(page);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a double tap buys twice, and zooms nothing', async ({ page }) => {
    await openGame(page);
    const { x, y } = await buyButton(page).boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 20, y + 20);
    await expect(logLines(page)).toHaveCount(2);
    await expect(stat(page, 'Nilai stok')).toHaveText('6 buku');
    // Safari zooms on any element that doesn't opt out, whatever the viewport says.
    const actions = await page
      .locator('body *')
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).touchAction));
    expect([...new Set(actions)]).toEqual(['manipulation']);
  });
});
