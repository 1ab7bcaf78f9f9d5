import type { Page } from '@playwright/test';
import { careerFormat } from '../../src/saves/career/format.ts';
import { writeState } from '../stored-save.ts';
import { install, open, SHOWN } from './actions.ts';
import { busiestDay } from './career-states.ts';
import { HALF_PLAYED } from './launch.ts';
import type { Measure } from './measure.ts';
import { SETTLE_MS, withPhone } from './phone.ts';

declare global {
  interface Window {
    pictureDrawn: Promise<number>;
  }
}

/** The picture comes from a worker, which says when it has drawn it. */
function watchPicture(): void {
  window.pictureDrawn = new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(performance.now()));
    observer.observe(document, { subtree: true, attributeFilter: ['data-drawn'] });
  });
}

async function openKarier(page: Page, url: string): Promise<{ figures: number; whole: number }> {
  await page.addInitScript(watchPicture);
  const figures = await open(page, `${url}#/karier`, 'header .balance');
  return { figures, whole: Math.max(figures, await page.evaluate(() => window.pictureDrawn)) };
}

/** The first launch after an install or an update, and the next, for which the browser has kept compiled code. */
function launchTwice<Time>(url: string, save: string, time: (page: Page) => Promise<Time>): Promise<[Time, Time]> {
  async function timeAndSettle(page: Page): Promise<Time> {
    const taken = await time(page);
    await page.waitForTimeout(SETTLE_MS);
    return taken;
  }
  return withPhone(async (launch) => {
    await launch((page) => install(page, url, save));
    return [await launch(timeAndSettle), await launch(timeAndSettle)];
  });
}

export const careerLaunch: Measure = async ({ game: url }) => {
  const tenDay = await launchTwice(url, HALF_PLAYED, (page) => open(page, url, SHOWN.move));
  const [first, next] = await launchTwice(url, writeState(careerFormat, busiestDay().rush), (page) =>
    openKarier(page, url),
  );
  const beside = (name: string, game: number, bare: number) =>
    ({ name, unit: 'ms', game: [game], bare: [bare] }) as const;
  const target = { times: 1.4 };
  return [
    { ...beside('Karier: installed launch, beside one into the ten-day game', first.whole, tenDay[0]), target },
    beside('Karier: that launch, until its figures and buttons show', first.figures, tenDay[0]),
    { ...beside('Karier: the next launch, beside the ten-day game’s next', next.whole, tenDay[1]), target },
  ];
};
