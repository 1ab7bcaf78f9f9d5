import { readFileSync } from 'node:fs';
import { homeText } from '../../src/text/id/career/home.ts';
import { mineText } from '../../src/text/id/career/mine.ts';
import { townText } from '../../src/text/id/career/town.ts';
import { morningAfter } from '../support/town.ts';
import { answer, goToView, heading, holdTime, openCareer, scene } from './support/career.ts';
import { button, untilOfflineReady } from './support/shell.ts';
import { expect, test } from './support/test.ts';

const LATE = () => morningAfter(({ day }) => day === 75);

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
