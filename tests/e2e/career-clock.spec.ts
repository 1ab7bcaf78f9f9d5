import {
  AFTERNOON,
  answer,
  drawingOf,
  expectTicks,
  goToView,
  heading,
  holdTime,
  NEW,
  openCareer,
  openDesk,
  scene,
  storedSave,
  time,
} from './support/career.ts';
import { screenOf } from './support/dashboard.ts';
import { button, returnToApp } from './support/shell.ts';
import { expect, test } from './support/test.ts';

const storedMinute = async (page) => (await storedSave(page)).career.today.minute;

async function expectStill(page, shown) {
  await page.clock.runFor(10_000);
  await expect(time(page)).toHaveText(shown);
}

/** The clock starts once the speed is saved. */
async function runAt(page, speed) {
  await button(page, speed).click();
  await expect(button(page, speed)).toHaveAttribute('aria-pressed', 'true');
}

test('the clock waits for Mulai, a dialog, another view and a hidden page, and never catches up', async ({ page }) => {
  await holdTime(page);
  await openCareer(page, NEW);
  await expectStill(page, '08:00');
  await openDesk(page);
  await button(page, 'Tahan pintu').click();
  await button(page, 'Mulai').click();
  await expectTicks(page, '08:01');

  await button(page, 'Tutup toko').click();
  await expectStill(page, '08:01');
  await answer(page, 'Batal');
  await expectTicks(page, '08:02');

  await goToView(page, 'Menu');
  await expect(heading(page, 'Menu utama')).toBeVisible();
  await expectStill(page, '08:02');
  await goToView(page, 'Toko');
  await expectStill(page, '08:02');
  await runAt(page, '4×');
  await expectTicks(page, '08:03', '08:04');

  // The last tick is waiting to share a write, which hiding the page must not wait for.
  expect(await storedMinute(page)).toBe(3);
  await returnToApp(page);
  await expect.poll(() => storedMinute(page)).toBe(4);
  await expectStill(page, '08:04');
  await runAt(page, '4×');
  await expectTicks(page, '08:05');
  await button(page, 'Jeda').click();
  await expectStill(page, '08:05');
});

test('only one of two tabs runs the clock', async ({ page, context }) => {
  await holdTime(page);
  await openCareer(page, { ...NEW, speed: 1 });
  const other = await context.newPage();
  await openCareer(other);
  async function halfASecondLater(shown) {
    await context.clock.runFor(500);
    for (const tab of [page, other]) await expect(time(tab)).toHaveText(shown);
  }
  await button(page, 'Mulai').click();
  await halfASecondLater('08:00');
  await button(other, 'Mulai').click();
  for (const shown of ['08:01', '08:02', '08:02', '08:03', '08:03', '08:04']) await halfASecondLater(shown);
  await expect(button(page, 'Jeda')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(other, '1×')).toHaveAttribute('aria-pressed', 'true');
});

test('killed in mid-afternoon, it resumes paused with the same customers in the same places', async ({ profile }) => {
  let page = await profile.launch();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await holdTime(page);
  await openCareer(page, { ...AFTERNOON, speed: 1 });
  await button(page, 'Mulai').click();
  const before = await time(page).textContent();
  await page.getByRole('button', { name: /^Layani pelanggan ke-1/ }).click();
  await page.clock.runFor(1000);
  await expect(time(page)).not.toHaveText(before);
  const seen = {
    places: await drawingOf(page),
    scene: await scene(page).ariaSnapshot(),
    header: await page.getByRole('banner').ariaSnapshot(),
  };
  expect(seen.scene).toContain('Layani pelanggan ke-1');
  await profile.kill();

  page = await profile.launch();
  await page.goto('./');
  await expect(button(page, 'Mulai')).toBeVisible();
  expect({
    places: await drawingOf(page),
    scene: await scene(page).ariaSnapshot(),
    header: await page.getByRole('banner').ariaSnapshot(),
  }).toEqual(seen);
});

test('a question outlives neither Back nor a reload', async ({ page }) => {
  await openCareer(page, NEW);
  await expect(page.getByRole('region', { name: 'Pagi ini' })).toBeVisible();
  const screen = await screenOf(page);
  await goToView(page, 'Menu');
  for (const leave of [() => page.goBack(), () => page.reload()]) {
    await button(page, 'Karier baru').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await leave();
    await expect(heading(page, 'Menu utama')).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.waitForFunction(() => !history.state?.layer);
  }
  await button(page, 'Karier baru').click();
  await page.evaluate(() => location.assign('#/karier'));
  await expect.poll(() => screenOf(page)).toBe(screen);
});
