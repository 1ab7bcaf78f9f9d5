// What measures do to a page. None uses a locator, whose injected script would add to the time and the heap.
import type { Page } from '@playwright/test';
import { painted, watch } from './probe.ts';

/** The bare page's one line, a figure of the dashboard, and the line that every move adds to the log. */
export const SHOWN = { bare: 'p', dashboard: 'main .stat strong', move: '[role=log] li' } as const;

/** The time from the start of the navigation until `selector` is painted. */
export async function open(page: Page, url: string, selector: string): Promise<number> {
  await watch(page, selector);
  await page.goto(url);
  return painted(page, selector);
}

/** Leaves the site as an installed app finds it. `save` is an expression from `writeState`. */
export async function install(page: Page, url: string, save?: string): Promise<void> {
  await page.goto(url);
  await page.evaluate('navigator.serviceWorker.register("sw.js").then(() => navigator.serviceWorker.ready)');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  if (save) await page.evaluate(save);
}

/** Touches a button, and gives the time from lifting the finger until a new `selector` is painted. */
export async function tap(page: Page, xpath: string, selector: string): Promise<number> {
  const { x, y } = await page.evaluate(async (path) => {
    const button = document.evaluate(path, document).iterateNext() as Element;
    button.scrollIntoView({ block: 'nearest' });
    // A player's pause, in which the scroll and the last tap finish drawing.
    await new Promise((resolve) => setTimeout(resolve, 150));
    const box = button.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, xpath);
  await page.touchscreen.tap(x, y);
  const lifted = await page.evaluate(() => window.probe.taps.pop() ?? Number.NaN);
  return (await painted(page, selector, lifted)) - lifted;
}

/** Presses a button, or with no such button takes the chosen file, and gives the time until the page says `expected`. */
export function timeUntil(page: Page, label: string, expected: string): Promise<number> {
  return page.evaluate(
    async ([name, text]) => {
      const button = [...document.querySelectorAll('button')].find((each) => each.textContent === name);
      const start = performance.now();
      if (button) button.click();
      else document.querySelector('input[type=file]')?.dispatchEvent(new Event('change'));
      // The page may still be saying it from the last time.
      await new Promise((resolve) => setTimeout(resolve));
      while (!document.body.textContent?.includes(text as string)) {
        if (performance.now() - start > 120_000) throw new Error(`The page never said “${text}”.`);
        await new Promise((resolve) => setTimeout(resolve));
      }
      return performance.now() - start;
    },
    [label, expected],
  );
}
