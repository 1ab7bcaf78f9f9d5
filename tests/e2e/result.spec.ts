import { skips } from '../support/ten-day.ts';
import { buyButton, expectDay, LOST, openButton, openGame, played, skipButton, WON } from './support/dashboard.ts';
import { button } from './support/shell.ts';
import { readStored } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const WAYS_OUT = {
  Escape: (page) => page.keyboard.press('Escape'),
  Back: (page) => page.goBack(),
  'a tap outside': async (page) => {
    await expect(page.getByRole('dialog')).not.toHaveClass('deaf');
    await page.mouse.click(5, 5);
  },
};

for (const [way, close] of Object.entries(WAYS_OUT)) {
  test(`${way} closes the result, and uncovers the green restart`, async ({ page }) => {
    await openGame(page, WON);
    await expect(page.locator('dialog:modal')).toBeVisible();
    await close(page);
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectDay(page, 10);
    for (const spent of [buyButton(page), openButton(page), skipButton(page)]) {
      await expect(spent).toBeDisabled();
      await expect(spent).toHaveAccessibleDescription('Simulasi sudah selesai.');
    }
    const restart = button(page, 'Mulai ulang simulasi');
    await expect(restart).toHaveCSS('background-color', 'rgb(47, 107, 71)');
    await restart.dblclick();
    await expectDay(page, 1);
    const stored = await readStored(page);
    expect(stored.history.state.runs).toEqual([WON.run]);
    expect(stored['ten-day'].state.run.seed).not.toBe(WON.run.seed);
  });
}

test('hurried taps land neither on the result nor outside it', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openGame(page, played(...skips(9)));
  await page.clock.pauseAt(3_600_000);
  await skipButton(page).click();
  const again = button(page, 'Coba strategi lain');
  const { x, y } = await again.boundingBox();
  for (let tap = 0; tap < 6; tap++) {
    await page.clock.runFor(400);
    await (tap % 2 ? page.mouse.click(5, 5) : page.mouse.click(x + 40, y + 15));
  }
  expect((await readStored(page))['ten-day'].state).toEqual(LOST);

  await page.clock.runFor(700);
  await again.click();
  await expectDay(page, 1);
});

test('the result rises into view, unless motion is reduced', async ({ page }) => {
  const animated = () =>
    page.locator('*').evaluateAll((all) =>
      all
        .filter((one) => {
          const style = getComputedStyle(one);
          return style.animationName !== 'none' || style.transitionDuration !== '0s';
        })
        .map((one) => one.localName),
    );
  await openGame(page, WON);
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await animated()).toEqual(['dialog']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await animated()).toEqual([]);
});
