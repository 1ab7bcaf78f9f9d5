import { readFileSync } from 'node:fs';
import { homeText } from '../../src/text/id/career/home.ts';
import { mineText } from '../../src/text/id/career/mine.ts';
import { townText } from '../../src/text/id/career/town.ts';
import { morningAfter } from '../support/town.ts';
import { answer, goToView, heading, holdTime, NEW, openCareer, scene } from './support/career.ts';
import { expectDay } from './support/dashboard.ts';
import { reconnect } from './support/offline.ts';
import { button, untilOfflineReady } from './support/shell.ts';
import { readStored } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const LATE = () => morningAfter(({ day }) => day === 75);
const SHOP_SCRIPT = expect.stringMatching(/\/shop\.js$/);

/** Looked for in the files themselves, so that it doesn't matter how the bundler names or groups them. */
const TRACES = {
  'the words of home': homeText.store.help,
  'the words of the town': townText.houses.movingSoon,
  'the words of the mine': mineText.diary.entries[0],
  'the pictures of home': 'indoors-place',
  'the screens of the town': 'closing-words',
  'the styles of the mine': '.way-down',
};

function tracesFetchedFrom(site) {
  const code = site.requests.filter((address) => /\.(js|css)$/.test(address));
  const fetched = code.map((address) => readFileSync(`dist${address}`, 'utf8')).join();
  return Object.keys(TRACES).filter((name) => fetched.includes(TRACES[name]));
}

test.describe('over the network', () => {
  test.use({ serviceWorkers: 'block' });

  test('a day in the shop fetches nothing of home or town, until they are opened', async ({ page, site }) => {
    await holdTime(page);
    await openCareer(page, LATE());
    await goToView(page, 'Kembangkan');
    await goToView(page, 'Toko');
    await button(page, 'Tutup toko').click();
    await answer(page, 'Ya, tutup');
    await button(page, 'Mulai hari baru').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(tracesFetchedFrom(site)).toEqual([]);

    await page.keyboard.press('Escape');
    await goToView(page, 'Rumah');
    await expect(button(page, 'Dapur')).toBeVisible();
    expect(tracesFetchedFrom(site)).not.toContain('the screens of the town');
    await goToView(page, 'Kota');
    await expect(button(page, 'Toko roti').first()).toBeVisible();
    expect(tracesFetchedFrom(site)).toEqual(Object.keys(TRACES));
  });

  test('a town that fails to load says so, leaves the shop open, and loads on a retry', async ({ page, site }) => {
    await openCareer(page, LATE());
    site.cut(/town-view/);
    await goToView(page, 'Kota');
    await expect(page.getByText('Halaman ini gagal dimuat.')).toBeVisible();
    await goToView(page, 'Toko');
    await expect(scene(page)).toBeVisible();
    await goToView(page, 'Kota');
    site.cut(undefined);
    await button(page, 'Coba lagi').click();
    await expect(button(page, 'Toko roti').first()).toBeVisible();
  });

  test('a town that failed for want of a link comes by itself when the link is back', async ({ page, site }) => {
    await openCareer(page, LATE());
    site.cut(/./);
    await Promise.all([
      page.waitForEvent('requestfailed', (one) => one.url().includes('icon.svg')),
      goToView(page, 'Kota'),
    ]);
    await expect(page.getByText('Halaman ini gagal dimuat.')).toBeVisible();
    site.cut(undefined);
    await reconnect(page);
    await expect(button(page, 'Toko roti').first()).toBeVisible();
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('home, town and mine open offline, though they were never opened before', async ({ page, site }) => {
    await openCareer(page, LATE());
    await untilOfflineReady(page);
    await site.stop();
    await page.reload();
    await goToView(page, 'Rumah');
    await expect(button(page, 'Dapur')).toBeVisible();
    await goToView(page, 'Kota');
    await button(page, 'Tambang').first().click();
    await expect(heading(page, 'Tambang')).toBeVisible();
  });
});

test.describe('a launch from the cache', () => {
  test.use({ serviceWorkers: 'allow' });

  /** The shop's files that the page has fetched, and those of them that it asked for ahead of any import. */
  const fetchedBy = (page) =>
    page.evaluate(() => ({
      all: performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((name) => /\/code-/.test(name) && !/painter-thread|watch-worker|installed|player/.test(name)),
      ahead: [...document.querySelectorAll('link[rel$=preload]')].map(({ href }) => href),
    }));

  test('into Karier asks for all that the shop needs at once, and into the ten-day game for none', async ({ page }) => {
    async function launch(address) {
      await page.goto('icon.svg');
      await page.goto(address);
    }
    await openCareer(page, NEW);
    await untilOfflineReady(page);
    await launch('./');
    await expectDay(page, 1);
    expect(await fetchedBy(page)).toMatchObject({ ahead: [], all: expect.not.arrayContaining([SHOP_SCRIPT]) });

    // After the first move, an address with no page in it opens Karier too.
    for (const address of ['./#/karier', './']) {
      await launch(address);
      await expect(scene(page)).toBeVisible();
      const { all, ahead } = await fetchedBy(page);
      expect(all).toContainEqual(SHOP_SCRIPT);
      expect(new Set(ahead)).toEqual(new Set(all));
      const before = await button(page, 'Tahan pintu').getAttribute('aria-pressed');
      await button(page, 'Tahan pintu').click();
      await expect(button(page, 'Tahan pintu')).not.toHaveAttribute('aria-pressed', before);
      await expect.poll(async () => (await readStored(page))['last-mode']).toBe('karier');
    }
  });
});
