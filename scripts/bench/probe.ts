import type { Page } from '@playwright/test';

declare global {
  interface Window {
    /** Times are in milliseconds from the start of the navigation. */
    probe: { paints: { selector: string; time: number }[]; taps: number[]; shift: number };
  }
}

/** Runs in the page. Element Timing gives the moment that a frame was presented, and ignores hidden text. */
function probe(selectors: string[]): void {
  window.probe = { paints: [], taps: [], shift: 0 };
  new MutationObserver(() => {
    for (const selector of selectors) {
      for (const element of document.querySelectorAll(`${selector}:not([elementtiming])`)) {
        element.setAttribute('elementtiming', selector);
      }
    }
  }).observe(document, { childList: true, subtree: true });

  new PerformanceObserver((list) => {
    for (const entry of list.getEntries() as (PerformanceEntry & { identifier: string; value: number })[]) {
      if (entry.entryType === 'layout-shift') window.probe.shift += entry.value;
      else window.probe.paints.push({ selector: entry.identifier, time: entry.startTime });
    }
    dispatchEvent(new Event('probe'));
  }).observe({ entryTypes: ['element', 'layout-shift'] });

  addEventListener('pointerup', (event) => window.probe.taps.push(event.timeStamp), true);
}

/** From the next navigation on, notes when the text of each matching block is first painted. */
export async function watch(page: Page, ...selectors: string[]): Promise<void> {
  await page.addInitScript(probe, selectors);
}

/** When a watched block was first painted after `since`. It listens, since polling would slow the page. */
export function painted(page: Page, selector: string, since = 0): Promise<number> {
  return page.evaluate(
    async (wanted) => {
      for (;;) {
        const paint = window.probe.paints.find((one) => one.selector === wanted.selector && one.time > wanted.since);
        if (paint) return paint.time;
        await new Promise((resolve, reject) => {
          addEventListener('probe', resolve, { once: true });
          setTimeout(() => reject(new Error(`${wanted.selector} was never painted.`)), 20_000);
        });
      }
    },
    { selector, since },
  );
}
