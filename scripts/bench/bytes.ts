import { open, SHOWN } from './actions.ts';
import { type Measure, ofBarePage } from './measure.ts';
import { onNewPhone } from './phone.ts';

/** The gzipped bodies of the page and its scripts and styles. Nothing waits for the icon or the manifest. */
function kilobytes(url: string, selector: string): Promise<number> {
  return onNewPhone(async (page) => {
    await open(page, url, selector);
    return page.evaluate(() =>
      (performance.getEntries() as PerformanceResourceTiming[])
        .filter((entry) => entry.entryType === 'navigation' || /\.(js|css)$/.test(entry.name))
        .reduce((sum, entry) => sum + entry.encodedBodySize / 1000, 0),
    );
  });
}

export const bytes: Measure = async (sites) => {
  const bare = await ofBarePage(sites, (url) => kilobytes(url, SHOWN.bare));
  const game = await kilobytes(sites.game, SHOWN.dashboard);
  return [{ name: 'Bytes until playable, gzipped', unit: 'kB', target: { most: 30 }, game: [game], bare }];
};
