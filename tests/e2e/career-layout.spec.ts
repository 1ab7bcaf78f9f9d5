import { after, closing } from '../support/career.ts';
import { balance, fullyGrown, goToView, openCareer, scene, time } from './support/career.ts';
import { button } from './support/shell.ts';
import { expect, test } from './support/test.ts';

const FLAT = { top: 0, left: 0, right: 0, bottom: 0 };
const SCREENS = [
  { width: 320, height: 568, insets: FLAT },
  { width: 360, height: 640, insets: FLAT },
  { width: 375, height: 812, insets: { ...FLAT, top: 47, bottom: 34 } },
  { width: 568, height: 320, insets: FLAT },
  { width: 896, height: 414, insets: { ...FLAT, left: 44, right: 44, bottom: 21 } },
  { width: 932, height: 430, insets: { ...FLAT, left: 59, right: 59, bottom: 21 } },
  { width: 1024, height: 600, insets: FLAT },
];

test.use({ contextOptions: { reducedMotion: 'reduce', forcedColors: 'active' } });

/** Runs in the page: those that are cut off, under a notch, or covered by something else. */
function outOfSight(parts, insets) {
  return parts.flatMap((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const across = left >= insets.left && right <= innerWidth - insets.right;
    const down = top >= insets.top && bottom <= innerHeight - insets.bottom;
    const onTop = part.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    return across && down && onTop ? [] : [part.textContent];
  });
}

test('on every phone, either way up, the clock, the balance, the places and the main button are in sight', async ({
  page,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const tabs = page.locator('.career > nav a');

  async function expectInSight(...wanted) {
    const parts = wanted.reduce((all, one) => all.or(one), tabs.or(time(page)).or(balance(page)));
    await expect(parts).toHaveCount((await tabs.count()) + 2 + wanted.length);
    for (const { insets, ...size } of SCREENS) {
      await page.setViewportSize(size);
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
      await page.evaluate(() => scrollTo(0, 0));
      expect.soft(await parts.evaluateAll(outOfSight, insets), `${size.width}×${size.height}`).toEqual([]);
    }
  }

  const morning = fullyGrown();
  await openCareer(page, morning);
  await expectInSight(button(page, 'Mulai'));
  const paintOf = (name) => button(page, name).evaluate((one) => getComputedStyle(one).backgroundColor);
  expect(await paintOf('Jeda')).not.toMatch(/, 0\)$/);
  expect(await paintOf('Jeda')).not.toBe(await paintOf('12×'));

  await goToView(page, 'Kembangkan');
  await page.setViewportSize({ width: 896, height: 414 });
  await expect(scene(page)).toBeInViewport({ ratio: 1 });

  await openCareer(page, after(morning, closing));
  await expectInSight(button(page, 'Mulai hari baru'));
});
