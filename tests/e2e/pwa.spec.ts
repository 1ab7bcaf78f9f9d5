import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { languageOfFile } from '../../scripts/build/chunks.ts';
import { defaultDay } from '../support/ten-day.ts';
import { filesIn } from './support/builds.ts';
import { expectDay, openGame, perform } from './support/dashboard.ts';
import { fact } from './support/settings.ts';
import { openSettings, untilOfflineReady } from './support/shell.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

for (const sitePath of ['/', '/permainan/toko%20buku/']) {
  test.describe(`served at ${sitePath}`, () => {
    test.use({ sitePath });

    test('it has no installability errors', async ({ profile, site }) => {
      const page = await profile.launch();
      await openGame(page);
      await untilOfflineReady(page);
      const devtools = await page.context().newCDPSession(page);
      expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
      const { errors, manifest } = await devtools.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ name: 'Toko Buku Senja', startUrl: site.url, scope: site.url });
      expect(manifest.shortcuts.map(({ url }) => url)).toEqual(
        ['klasik', 'tantangan', 'karier'].map((mode) => `${site.url}#/${mode}`),
      );
      const { icons, screenshots, shortcuts } = JSON.parse(readFileSync('dist/manifest.webmanifest', 'utf8'));
      for (const { src: url } of [...icons, ...screenshots, ...shortcuts.flatMap((shortcut) => shortcut.icons)]) {
        await expect(await page.request.get(url)).toBeOK();
      }
    });

    test('after one visit it plays with the server stopped, settings too', async ({ page, site }) => {
      await openGame(page);
      await untilOfflineReady(page);
      expect(site.requests.filter((address) => !address.startsWith(sitePath))).toEqual([]);
      await site.stop();
      await page.reload();
      await expectDay(page, 1);
      for (const move of defaultDay) await perform(page, move);
      for (const address of ['./index.html', './?utm_source=chat']) {
        await page.goto(address);
        await expectDay(page, 2);
      }
      await openSettings(page);
      await page.reload();
      await expect(fact(page, 'Main tanpa internet')).toHaveText('Siap');
      const notices = await page.goto('./licenses.txt');
      expect(notices.headers()['content-type']).toContain('text/plain');
      await expect(page.getByText('Permission is hereby granted')).toBeVisible();
    });
  });
}

test('every script and style is precached in under 520 kB, but no screenshot, nor Karier in English (680 kB with it)', async ({
  page,
}) => {
  await openGame(page);
  await untilOfflineReady(page);
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(1));
  });
  const code = filesIn('dist', /(?<!^sw)\.(js|css)$/).filter((path) => !languageOfFile(path));
  const [launchPage] = filesIn('dist', /^launch-.*\.txt$/);
  expect(code.length).toBeGreaterThan(10);
  expect(cached).toEqual(expect.arrayContaining(['', ...code]));
  expect(cached.filter((name) => /screenshots|shortcuts/.test(name) || languageOfFile(name))).toEqual([]);
  const gzipped = (names) =>
    names.reduce((bytes, name) => bytes + gzipSync(readFileSync(`dist/${name || launchPage}`)).length, 0);
  const english = filesIn('dist', /\.js$/).filter((path) => languageOfFile(path) === 'en');
  expect(english).not.toEqual([]);
  expect(gzipped(cached)).toBeLessThan(520_000);
  expect(gzipped([...cached, ...english])).toBeLessThan(680_000);
});

test('the policy stops an injected script, an injected style and any fetch', async ({ page, faults }) => {
  await openGame(page);
  const outcome = await page.evaluate(async () => {
    const inject = (tag, textContent) =>
      document.head.append(Object.assign(document.createElement(tag), { textContent }));
    inject('script', 'document.title = "injected"');
    inject('style', 'body { display: none }');
    const fetched = await fetch('icon.svg').then(
      () => true,
      () => false,
    );
    return { title: document.title, display: getComputedStyle(document.body).display, fetched };
  });
  expect(outcome).toEqual({ title: 'Toko Buku Senja', display: 'block', fetched: false });
  for (const directive of ['script-src', 'style-src', 'default-src']) {
    await expect.poll(() => faults.join()).toContain(directive);
  }
  faults.length = 0;
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('the settings say that offline play is not ready', async ({ page }) => {
    await page.goto('./#/pengaturan');
    await expect(fact(page, 'Main tanpa internet')).toHaveText('Belum siap');
  });
});
