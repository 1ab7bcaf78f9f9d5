import { skips } from '../support/ten-day.ts';
import { AFTERNOON, holdTime, NEW, openCareer, openDesk, storedSave } from './support/career.ts';
import {
  buyButton,
  DAY_TWO,
  expectDay,
  group,
  logLines,
  openGame,
  played,
  quantity,
  skipButton,
  stat,
  TITLES,
} from './support/dashboard.ts';
import { button } from './support/shell.ts';
import { readStored } from './support/storage.ts';
import { doubleTap, doubleTapAt, holdKey, pauseBetweenTaps, spotOn, tapAt } from './support/taps.ts';
import { expect, test } from './support/test.ts';

const more = (page) => button(group(page, TITLES.novel), 'Tambah');

async function openChallenge(page) {
  await page.goto('./#/tantangan');
  await expect(page.getByRole('heading', { name: 'Tantangan harian' })).toBeVisible();
  await expectDay(page, 1);
}

/** Once every save that was asked for has landed. */
async function expectFinalDay(page, day) {
  await readStored(page);
  await expect(logLines(page)).toHaveCount(day - 1);
  await expectDay(page, day);
}

test.use({ hasTouch: true, separatesClicks: false, serviceWorkers: 'block' });
test.beforeEach(({ page }) => holdTime(page));

test('steppers, "Beli stok" and the ten-day game’s day buttons count both taps', async ({ page }) => {
  await openGame(page, DAY_TWO);
  await doubleTap(more(page));
  await expect(quantity(page)).toHaveValue('5');
  await doubleTap(buyButton(page));
  await expect(stat(page, 'Nilai stok')).toHaveText('10 buku');
  await doubleTap(skipButton(page));
  await expectDay(page, 4);
});

test('a double tap on "Mulai" does not hurry, and "Layani" counts both taps', async ({ page }) => {
  await openCareer(page, AFTERNOON);
  const spot = await spotOn(button(page, 'Mulai'));
  await tapAt(page, spot, 80);
  await tapAt(page, spot, 0);
  await expect(button(page, '4×')).toHaveAttribute('aria-pressed', 'true');
  expect((await storedSave(page)).career.today.minute).toBe(AFTERNOON.career.today.minute);
  await openDesk(page);
  const serve = await spotOn(button(page, 'Layani'));
  await tapAt(page, serve, 0);
  await tapAt(page, serve, 0);
  expect((await storedSave(page)).career.today).toMatchObject({
    task: { kind: 'serve' },
    waitingTasks: [{ kind: 'serve' }],
  });
});

test('in the challenge a double tap plays one day, drawn or not, and a later tap the next', async ({ page }) => {
  await openChallenge(page);
  await doubleTapAt(page, await spotOn(skipButton(page)), 80);
  await expectFinalDay(page, 2);
  await doubleTapAt(page, await spotOn(skipButton(page)), 250);
  await expectFinalDay(page, 3);
  await skipButton(page).dblclick();
  await expectFinalDay(page, 4);
  await pauseBetweenTaps(page);
  await skipButton(page).click();
  await expectFinalDay(page, 5);
});

test('a held key acts once, except on a stepper, and fresh presses all count', async ({ page }) => {
  await openChallenge(page);
  await skipButton(page).focus();
  await holdKey(page, 'Enter', 12);
  await expectFinalDay(page, 2);
  await holdKey(page, 'Space', 12);
  await expectFinalDay(page, 3);
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  await expectFinalDay(page, 5);

  await more(page).focus();
  await holdKey(page, 'Enter', 3);
  await quantity(page).focus();
  await holdKey(page, 'ArrowDown', 4);
  await expect(quantity(page)).toHaveValue('2');
  await holdKey(page, 'Enter', 3);
  await buyButton(page).focus();
  await holdKey(page, 'Enter', 3);
  await readStored(page);
  await expect(logLines(page).filter({ hasText: 'Membeli 2 Novel' })).toHaveCount(2);
});

test('quick taps on neighbours, and clicks that no pointer made, all count', async ({ page }) => {
  await openCareer(page, NEW);
  for (const name of ['12×', 'Jeda']) {
    await tapAt(page, await spotOn(button(page, name)), 0);
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  }
  await openDesk(page);
  const door = button(page, 'Tahan pintu');
  await door.tap();
  for (const held of ['true', 'false', 'true']) {
    await expect(door).toHaveAttribute('aria-pressed', held);
    await door.evaluate((one) => one.click());
  }
});

test('a click on the same spot counts after the player has scrolled on, or typed', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await openGame(page, played());
  for (const book of Object.keys(TITLES)) {
    await buyButton(page, book).evaluate((one) => one.scrollIntoView({ block: 'center' }));
    await buyButton(page, book).click();
  }
  await expect(stat(page, 'Nilai stok')).toHaveText('9 buku');

  await openCareer(page, NEW);
  await openDesk(page);
  for (const count of [1, 2]) {
    await quantity(page).fill(`${count}`);
    await group(page, TITLES.novel)
      .getByRole('button', { name: /^Pesan/ })
      .click();
  }
  await expect(group(page, TITLES.novel)).toContainText('Kardus 3');
});

test('a field that slides under the second tap does not take the focus', async ({ page }) => {
  await openGame(page, DAY_TWO);
  const first = await spotOn(group(page, TITLES.novel).getByRole('heading'));
  await tapAt(page, first, 80);
  await quantity(page).evaluate((field, { x, y }) => {
    field.style.cssText = `position: fixed; z-index: 9; width: 60px; left: ${x - 30}px; top: ${y - 20}px`;
  }, first);
  await tapAt(page, first, 0);
  await expect(quantity(page)).not.toBeFocused();
  await pauseBetweenTaps(page);
  await tapAt(page, first, 0);
  await expect(quantity(page)).toBeFocused();
});

test('a double tap on "Coba strategi lain" starts day 1, at its top', async ({ page }) => {
  await openGame(page, played(...skips(9)));
  await skipButton(page).tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.clock.runFor(1000);
  await doubleTap(button(page, 'Coba strategi lain'), 0.9);
  await expectFinalDay(page, 1);
  // Still there once the dialog has given up its step in the history.
  await page.clock.resume();
  await expect.poll(() => page.evaluate(() => history.state?.layer)).toBeFalsy();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
