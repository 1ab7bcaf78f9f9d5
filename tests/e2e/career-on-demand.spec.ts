import { readFileSync } from 'node:fs';
import { homeText } from '../../src/text/id/career/home.ts';
import { mineText } from '../../src/text/id/career/mine.ts';
import { pickerText } from '../../src/text/id/career/picker.ts';
import {
  conversationText,
  halfRememberedRequests,
  openingLines,
  requestText,
  residentRequestText,
} from '../../src/text/id/career/readers.ts';
import { chapterScripts } from '../../src/text/id/career/scenes/chapters.ts';
import { sceneHeadings } from '../../src/text/id/career/scenes/common.ts';
import { townText } from '../../src/text/id/career/town.ts';
import { asking } from '../support/books.ts';
import { dueFor } from '../support/scenes.ts';
import { morningAfter } from '../support/town.ts';
import { answer, goToView, heading, holdTime, openCareer, scene, waitOnClock } from './support/career.ts';
import { reconnect } from './support/offline.ts';
import { button, untilOfflineReady } from './support/shell.ts';
import { expect, test } from './support/test.ts';

const LATE = () => morningAfter(({ day }) => day === 75);

/** Looked for in the files themselves, so that it doesn't matter how the bundler names or groups them. */
const TRACES = {
  'the words of home': homeText.store.help,
  'the words of the town': townText.houses.movingSoon,
  'the words of the mine': mineText.diary.entries[0],
  'the pictures of home': 'indoors-place',
  'the screens of the town': 'class:`residents`',
  'the styles of the mine': '.way-down',
};

/** What the shop fetches only once it has shown. */
const READERS = {
  'a plain request': requestText.retiredSailor.ask,
  'a request that takes thought': halfRememberedRequests.buffaloMaybe.ask,
  'a resident’s request': residentRequestText.sari.gift,
  'opening lines': openingLines.lighthouse,
  'the words of the dialog': conversationText.narrowed,
  'the words of the picker': pickerText.none,
  'the picker': 'nothing-found',
  'the styles of the dialog': '.you-say',
};

/** What only an open scene needs. */
const STORY = {
  'a chapter': chapterScripts.tudung.outcome,
  'the page of a scene': 'said in-her-hand',
};

function tracesIn(addresses, traces: Record<string, string> = TRACES) {
  const code = addresses.filter((address) => /\.(js|css)$/.test(address));
  const fetched = code.map((address) => readFileSync(`dist${address}`, 'utf8')).join();
  return Object.keys(traces).filter((name) => fetched.includes(traces[name]));
}

function notingWhenTheShopShows(page) {
  return page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.career .picture')) return;
      performance.mark('shop');
      observer.disconnect();
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** The paths that the page asked for before the shop showed, and since. */
function filesOf(page): Promise<{ first: string[]; later: string[] }> {
  return page.evaluate(() => {
    const shownAt = performance.getEntriesByName('shop')[0]?.startTime ?? Infinity;
    const pathsOf = (isFirst) =>
      performance
        .getEntriesByType('resource')
        .filter(({ startTime }) => startTime < shownAt === isFirst)
        .map(({ name }) => new URL(name).pathname);
    return { first: pathsOf(true), later: pathsOf(false) };
  });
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
    await waitOnClock(page, page.getByRole('region', { name: 'Pagi ini' }));
    expect(tracesIn(site.requests)).toEqual([]);

    await goToView(page, 'Rumah');
    await expect(button(page, 'Dapur')).toBeVisible();
    expect(tracesIn(site.requests)).not.toContain('the screens of the town');
    await goToView(page, 'Kota');
    await expect(button(page, 'Toko roti').first()).toBeVisible();
    expect(tracesIn(site.requests)).toEqual(Object.keys(TRACES));
  });

  test('the readers’ words, their dialog and the picker come unasked, once the shop has shown', async ({ page }) => {
    await notingWhenTheShopShows(page);
    await openCareer(page, asking('retiredSailor'));
    await expect.poll(async () => tracesIn((await filesOf(page)).later, READERS)).toEqual(Object.keys(READERS));
    expect(tracesIn((await filesOf(page)).first, READERS)).toEqual([]);
  });

  test('a chapter is offered once the shop has shown, and fetched only when it is opened', async ({ page, site }) => {
    const { title, invitation } = sceneHeadings.tudung;
    await notingWhenTheShopShows(page);
    await openCareer(page, dueFor('tudung'));
    await expect(page.getByText(invitation)).toBeVisible();
    expect(tracesIn((await filesOf(page)).first, { invitation })).toEqual([]);
    expect(tracesIn(site.requests, STORY)).toEqual([]);
    await page.getByText(title).click();
    await expect(button(page, 'Lanjut')).toBeVisible();
    expect(tracesIn(site.requests, STORY)).toEqual(Object.keys(STORY));
  });

  test('readers who fail to load leave the shop open, keep waiting, and come on a retry', async ({ page, site }) => {
    site.cut(/\/day\.js/);
    await openCareer(page, asking('retiredSailor'));
    const asker = page.getByRole('button', { name: 'Ada saran?' });
    await asker.click();
    await expect(page.getByRole('dialog')).toContainText('Halaman ini gagal dimuat.');
    await button(page, 'Tutup').click();
    await asker.click();
    const retry = button(page.getByRole('dialog'), 'Coba lagi');
    await expect(retry).toBeVisible();
    site.cut(undefined);
    await Promise.all([page.waitForEvent('load'), retry.click()]);
    await asker.click();
    await expect(page.getByRole('dialog')).toContainText(requestText.retiredSailor.ask);
  });

  test('a town that fails to load says so, leaves the shop open, and loads on a retry', async ({ page, site }) => {
    await openCareer(page, LATE());
    site.cut(/\/town\.js/);
    await goToView(page, 'Kota');
    await expect(page.getByText('Halaman ini gagal dimuat.')).toBeVisible();
    await goToView(page, 'Toko');
    await expect(scene(page)).toBeVisible();
    // Coming back asks for it again, and only the button is to succeed.
    await Promise.all([
      page.waitForEvent('requestfailed', (one) => one.url().includes('/town.js')),
      goToView(page, 'Kota'),
    ]);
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
