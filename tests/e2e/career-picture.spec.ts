import { setTimeout as pause } from 'node:timers/promises';
import {
  AFTERNOON,
  drawingOf,
  frameOf,
  goToView,
  holdTime,
  NEW,
  openCareer,
  saveOf,
  scene,
  storedSave,
} from './support/career.ts';
import { stall } from './support/offline.ts';
import { button, returnToApp } from './support/shell.ts';
import { expect, test } from './support/test.ts';

const { growth } = NEW.career;
const WITH_CAT = saveOf({ ...NEW.career, growth: { ...growth, furniture: growth.furniture.with(1, 'cat') } });

/** The share of the canvas that has paint on it. */
const covered = (page) =>
  scene(page)
    .locator('[data-drawn] canvas')
    .evaluate((canvas) => {
      const pen = Object.assign(document.createElement('canvas'), { width: 40, height: 40 }).getContext('2d');
      pen.drawImage(canvas, 0, 0, 40, 40);
      return pen.getImageData(0, 0, 40, 40).data.filter((value, at) => at % 4 === 3 && value).length / 1600;
    });

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`with a motion preference of ${reducedMotion}, the picture moves between ticks or doesn’t`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await holdTime(page);
    await openCareer(page, { ...AFTERNOON, speed: 1 });
    await button(page, 'Mulai').click();
    await page.getByRole('button', { name: /^Layani pelanggan ke-1/ }).click();
    await page.clock.runFor(2000);
    const frames = new Set();
    for (let looks = 0; looks < 8; looks++) {
      frames.add(await frameOf(page));
      await pause(40);
    }
    // The first look may come before the last tick is painted.
    expect(frames.size > 3).toBe(reducedMotion !== 'reduce');
  });
}

test('the cat is stroked by keyboard: hearts rise and go, and nothing changes in the save', async ({ page }) => {
  await openCareer(page, WITH_CAT);
  const atRest = await drawingOf(page);
  for (const purr of ['mendengkur', 'Dagunya']) {
    await button(page, 'Elus kucing toko').press('Enter');
    await expect.poll(() => frameOf(page), { intervals: [20] }).not.toBe(atRest);
    await expect(page.getByText(purr)).toBeVisible();
    await expect.poll(() => frameOf(page)).toBe(atRest);
  }
  expect(await storedSave(page)).toEqual(WITH_CAT);
});

test('one painter serves every visit to the shop, and paints it again for a turned phone', async ({ page }) => {
  await openCareer(page, AFTERNOON);
  const upright = await drawingOf(page);
  for (const view of ['Kembangkan', 'Menu', 'Toko']) await goToView(page, view);
  await expect.poll(() => drawingOf(page)).toBe(upright);
  expect(page.workers()).toHaveLength(1);

  await page.setViewportSize({ width: 844, height: 390 });
  const { width } = await scene(page).boundingBox();
  await expect(scene(page).locator('canvas')).toHaveJSProperty('width', Math.round(width * 2));
  await expect.poll(() => covered(page)).toBe(1);
});

test('bitmaps that the browser emptied while the app was hidden are painted again', async ({ page }) => {
  await openCareer(page, AFTERNOON);
  const whole = await drawingOf(page);
  // As losing the graphics process does, to each bitmap that there is by now.
  await page.workers()[0].evaluate(() => {
    const pen = OffscreenCanvasRenderingContext2D.prototype;
    const { drawImage } = pen;
    const { getContext } = OffscreenCanvas.prototype;
    const since = new WeakSet();
    OffscreenCanvas.prototype.getContext = function (...kind) {
      since.add(this);
      return getContext.apply(this, kind);
    };
    pen.drawImage = function (bitmap, ...place) {
      if (since.has(bitmap)) drawImage.call(this, bitmap, ...place);
    };
  });
  for (const view of ['Menu', 'Toko']) await goToView(page, view);
  await expect.poll(() => covered(page)).toBeLessThan(0.5);
  await returnToApp(page);
  await expect.poll(() => frameOf(page)).toBe(whole);
});

test('after a crowd has come and gone, the picture is the same as one painted afresh', async ({ page }) => {
  await openCareer(page, { ...AFTERNOON, speed: 12 });
  const before = await drawingOf(page);
  await button(page, 'Mulai').click();
  const frames = new Set();
  await expect.poll(async () => frames.add(await frameOf(page)).size, { intervals: [100] }).toBeGreaterThan(12);
  await button(page, 'Jeda').click();
  // The last takings hang in the air for a moment, which would pass for rest.
  await pause(1500);
  const patched = await drawingOf(page);
  expect(patched).not.toBe(before);
  await returnToApp(page);
  expect(await drawingOf(page)).toBe(patched);
});

test.describe('the page paints the shop itself', () => {
  async function expectToPaint(page) {
    await openCareer(page, WITH_CAT);
    await expect.poll(() => covered(page)).toBe(1);
    const atRest = await drawingOf(page);
    await button(page, 'Elus kucing toko').click();
    await expect.poll(() => frameOf(page), { intervals: [20] }).not.toBe(atRest);
  }

  test('in a browser whose workers have no canvas', async ({ page }) => {
    await page.addInitScript(
      'delete window.OffscreenCanvas; delete HTMLCanvasElement.prototype.transferControlToOffscreen',
    );
    await expectToPaint(page);
    expect(page.workers()).toEqual([]);
  });

  test('when no file of the painter’s can be fetched', async ({ page, site }) => {
    site.cut(/painter/);
    await expectToPaint(page);
    expect(page.workers()).toEqual([]);
  });

  test('when the thread’s file is empty', async ({ page, site }) => {
    site.intercept(
      ({ url }, response) =>
        /painter/.test(url) && response.writeHead(200, { 'content-type': 'text/javascript' }).end(),
    );
    await expectToPaint(page);
  });

  test('where threads are forbidden', async ({ page }) => {
    await page.addInitScript('window.Worker = function () { throw new DOMException("", "SecurityError"); }');
    await expectToPaint(page);
  });

  test('until a stalled thread starts, and takes over', async ({ page, site }) => {
    const release = stall(site, /painter/);
    await expectToPaint(page);
    const pages = await scene(page).locator('canvas').elementHandle();
    release();
    await expect.poll(() => pages.evaluate((canvas) => canvas.isConnected)).toBe(false);
    await expect.poll(() => covered(page)).toBe(1);
  });
});
