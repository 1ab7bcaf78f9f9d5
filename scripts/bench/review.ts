import type { Page } from '@playwright/test';
import { tenDayFormat } from '../../src/saves/ten-day.ts';
import { shellText } from '../../src/text/id/shell.ts';
import { writeState } from '../stored-save.ts';
import { MOVES, stateAfter } from '../ten-day-play.ts';
import { install, open, SHOWN, tap } from './actions.ts';
import type { Measure } from './measure.ts';
import { onNewPhone, withPhone } from './phone.ts';
import { painted, watch } from './probe.ts';

const ENDED = writeState(tenDayFormat, { ...stateAfter(MOVES.length), resultClosed: true });
const REVIEW_LINK = `//a[.="${shellText.review}"]`;
const SCORE = '.skill-seal strong';
const DAYS = '.review-days li:nth-child(10)';

/** Runs in the page: the longest that a tap would have waited, from now until the review's last part has been drawn. */
function longestTask(lastPart: string): Promise<number> {
  return new Promise((resolve) => {
    let longest = 0;
    let last = performance.now();
    let drawn = false;
    const timer = setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      if (document.querySelector(lastPart)) requestAnimationFrame(() => (drawn = true));
      if (!drawn) return;
      clearInterval(timer);
      resolve(longest);
    });
  });
}

async function timeReview(page: Page, url: string): Promise<{ time: number; wait: number }> {
  await watch(page, SHOWN.dashboard, SCORE);
  await page.goto(url);
  await painted(page, SHOWN.dashboard);
  const [wait, time] = await Promise.all([page.evaluate(longestTask, DAYS), tap(page, REVIEW_LINK, SCORE)]);
  return { time, wait };
}

/** With no service worker, since it would fetch every page's files and hide their sizes. */
async function weighReview(page: Page, url: string): Promise<number> {
  await page.addInitScript('navigator.serviceWorker.register = () => new Promise(() => {})');
  await open(page, url, SHOWN.dashboard);
  await page.evaluate(ENDED);
  await page.reload();
  await page.evaluate('location.hash = "/riwayat/terakhir"');
  await page.waitForSelector(SCORE);
  return page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter((entry) => /\.(js|css)$/.test(entry.name))
      .reduce((sum, entry) => sum + entry.encodedBodySize / 1000, 0),
  );
}

export const review: Measure = async (sites) => {
  const { time, wait } = await withPhone(async (launch) => {
    await launch((page) => install(page, sites.game, ENDED));
    return launch((page) => timeReview(page, sites.game));
  });
  const kilobytes = await onNewPhone((page) => weighReview(page, sites.game));
  return [
    {
      name: 'Review, from the tap until the score is painted',
      unit: 'ms',
      target: { most: 1000 },
      game: [time],
    },
    { name: 'Review, longest wait for a tap meanwhile', unit: 'ms', target: { most: 100 }, game: [wait] },
    { name: 'Review, bytes added, gzipped', unit: 'kB', target: { most: 25 }, game: [kilobytes] },
  ];
};
