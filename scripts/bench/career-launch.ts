import type { Page } from '@playwright/test';
import { writeState } from '../stored-save.ts';
import { install, open } from './actions.ts';
import { exported, RUSH_HOUR } from './career-states.ts';
import type { Measure } from './measure.ts';
import { SETTLE_MS, withPhone } from './phone.ts';

declare global {
  interface Window {
    shopAnswered: Promise<number>;
  }
}

/** Runs in the page. Starts the clock as soon as the picture is drawn, and waits for the frame that shows it started. */
function tapWhenDrawn(): void {
  window.shopAnswered = new Promise((resolve) => {
    let hasTapped = false;
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-drawn]')) return;
      const start = [...document.querySelectorAll('button')].find((button) => button.textContent?.startsWith('Mulai'));
      if (hasTapped && !start) {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      } else if (start && !hasTapped) {
        hasTapped = true;
        start.click();
      }
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

async function timeLaunch(page: Page, url: string): Promise<{ figures: number; answered: number }> {
  await page.addInitScript(tapWhenDrawn);
  const figures = await open(page, `${url}#/karier`, 'header .balance');
  const answered = await page.evaluate(() => window.shopAnswered);
  await page.waitForTimeout(SETTLE_MS);
  return { figures, answered };
}

/** The first launch after an install or an update, and the next, for which the browser has kept compiled code. */
export const careerLaunch: Measure = async (sites) => {
  const { format, state } = await exported(sites, RUSH_HOUR);
  return withPhone(async (launch) => {
    await launch((page) => install(page, sites.game, writeState(format, state)));
    const first = await launch((page) => timeLaunch(page, sites.game));
    const next = await launch((page) => timeLaunch(page, sites.game));
    return [
      { name: 'Karier: installed launch, until the shop answers a tap', unit: 'ms', game: [first.answered] },
      { name: 'Karier: that launch, until its figures show', unit: 'ms', game: [first.figures] },
      { name: 'Karier: the next launch, until the shop answers a tap', unit: 'ms', game: [next.answered] },
    ];
  });
};
