import { build } from 'vite';
import { DAY_MINUTES } from '../../src/sim/career/content/settings.ts';
import { VOICES } from '../../src/sound/voices.ts';
import { after, tick } from '../support/career.ts';
import { AFTERNOON, goToView, NEW, openCareer, saveOf, time } from './support/career.ts';
import { expectUsable } from './support/checks.ts';
import { reconnect } from './support/offline.ts';
import { button } from './support/shell.ts';
import { readStored } from './support/storage.ts';
import { expect, SMALL_PHONE, test } from './support/test.ts';

/** The range of each kind's loudest 0.4 s, in dB of full scale. */
const LOUDNESS = { effect: [-36, -21], outdoors: [-52, -38], music: [-34, -26], everything: [-26, -16] };

test('every sound, rendered offline, is at its level, unclipped, and within a phone’s range', async ({ page }) => {
  const lib = { entry: 'tests/e2e/support/listening.ts', formats: ['iife'], name: 'listening' };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });
  await page.addScriptTag({ content: output[0].code });
  const rows = await page.evaluate('listening.measureAll()');
  if (process.env.SOUND_TABLE) console.table(rows);
  expect(new Set(rows.map(({ kind }) => kind))).toEqual(new Set(Object.keys(LOUDNESS)));
  const isSound = ({ kind, peak, loudest, bass, treble }) =>
    peak < -3 && loudest > LOUDNESS[kind][0] && loudest < LOUDNESS[kind][1] && bass < 70 && treble < 20;
  expect(rows.filter((row) => !isSound(row))).toEqual([]);
});

/** Keeps the page's audio contexts and wake locks, and how long each sample is that it has played. */
function eavesdrop() {
  Object.assign(window, { contexts: [], samples: [], locks: 0 });
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.context instanceof AudioContext) samples.push(this.buffer.duration.toFixed(2));
    start.apply(this, when);
  };
  navigator.wakeLock.request = async () => {
    locks++;
    return { release: () => locks-- };
  };
}

const expectContexts = (page, states) =>
  expect.poll(() => page.evaluate('contexts.map((one) => one.state)')).toEqual(states);
const expectHeard = (page, voice) =>
  expect.poll(() => page.evaluate('samples')).toContain(VOICES[voice].seconds.toFixed(2));
const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test.describe(() => {
  test.use({ viewport: SMALL_PHONE });
  test.beforeEach(({ page }) => page.addInitScript(eavesdrop));

  test('sound waits for a tap, stays muted, and stops when Karier is hidden or left', async ({ page, site }) => {
    await openCareer(page, AFTERNOON);
    await button(page, 'Suara').and(page.locator('[aria-pressed=true]')).click();
    await expect.poll(async () => (await readStored(page)).sound).toBe('muted music effects');
    await page.reload();
    await button(page, '12×').click();
    await expect(time(page)).not.toHaveText(await time(page).innerText());
    expect(await page.evaluate('locks')).toBe(1);
    await expectContexts(page, []);
    expect(site.requests.join()).not.toContain('player');

    await button(page, 'Suara').click();
    await expectHeard(page, 'gender');
    await expectHeard(page, 'bell');
    expect(site.requests.join()).toContain('player');
    await setHidden(page, true);
    await expectContexts(page, ['suspended']);
    expect(await page.evaluate('locks')).toBe(0);
    await setHidden(page, false);
    await expectContexts(page, ['running']);

    await page.getByRole('link', { name: 'Pengaturan' }).click();
    await expectContexts(page, ['closed']);
    await button(page, 'Musik').click();
    await expect.poll(async () => (await readStored(page)).sound).toBe('effects');
  });

  test('a shop left paused falls silent after a minute, until the next tap', async ({ page }) => {
    await page.clock.install();
    await openCareer(page, AFTERNOON);
    await button(page, 'Jeda').click();
    await page.clock.fastForward(50_000);
    await expectContexts(page, ['running']);
    await page.clock.fastForward(11_000);
    await expectContexts(page, ['suspended']);
    await button(page, 'Jeda').click();
    await expectContexts(page, ['running']);
  });

  test('a shop left running pauses after closing time, lets the screen sleep and falls silent', async ({ page }) => {
    await page.clock.install();
    await openCareer(page, after(NEW, [{ type: 'holdDoor', held: true }, tick(DAY_MINUTES)]));
    await button(page, '12×').click();
    await expect.poll(() => page.evaluate('locks')).toBe(1);
    await expect(async () => {
      await page.clock.runFor(1000);
      await expect(button(page, 'Jeda')).toHaveAttribute('aria-pressed', 'true', { timeout: 100 });
    }).toPass({ intervals: [0], timeout: 30_000 });
    await expect.poll(() => page.evaluate('locks')).toBe(0);
    await page.clock.fastForward(61_000);
    await expectContexts(page, ['suspended']);
  });

  test('what happens during a call is not heard afterwards', async ({ page }) => {
    await openCareer(page, AFTERNOON);
    await button(page, 'Jeda').click();
    await expectHeard(page, 'gender');
    // A call takes the speaker, and no tap gets it back.
    await page.evaluate('contexts[0].resume = async () => {}; contexts[0].suspend()');
    const before = await page.evaluate('samples');
    await goToView(page, 'Katalog');
    await expect(button(page, 'Pamerkan meja')).toBeVisible();
    expect(await page.evaluate('samples')).toEqual(before);
  });

  test('of two windows in sight, the one that was tapped last is heard', async ({ page, context }) => {
    const other = await context.newPage();
    await other.addInitScript(eavesdrop);
    await openCareer(page, AFTERNOON);
    await openCareer(other);
    await button(page, 'Jeda').click();
    for (const [tapped, left] of [
      [other, page],
      [page, other],
    ]) {
      await button(tapped, 'Jeda').click();
      await expectContexts(tapped, ['running']);
      await expectContexts(left, ['suspended']);
    }
  });

  test('sound that failed to load comes when the link is back', async ({ page, site }) => {
    await openCareer(page, AFTERNOON);
    site.cut(/player/);
    await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Jeda').click()]);
    await goToView(page, 'Menu');
    expect(await page.evaluate('samples')).toEqual([]);
    site.cut(undefined);
    await reconnect(page);
    await expectHeard(page, 'gender');
  });

  test('the gramophone plays the chosen record, and names it in a header of one line', async ({ page }) => {
    const { growth } = NEW.career;
    await openCareer(
      page,
      saveOf({ ...NEW.career, growth: { ...growth, furniture: growth.furniture.with(0, 'gramophone') } }),
    );
    await goToView(page, 'Menu');
    await button(page, 'Wals Kutu Buku').click();
    await expectHeard(page, 'guitar');
    const header = page.locator('header');
    await expect(header).toContainText('Wals Kutu Buku');
    expect((await header.boundingBox()).height).toBeLessThan(72);
    await expectUsable(page);
    await button(page, 'Musik').click();
    await expect(header).not.toContainText('Wals Kutu Buku');
  });
});
