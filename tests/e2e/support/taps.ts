import type { BrowserContext, Locator, Page } from '@playwright/test';
import { DOUBLE_TAP_MS } from '../../../src/ui/parts/tap-guard.ts';
import { readStored } from './storage.ts';

interface Spot {
  readonly x: number;
  readonly y: number;
}

/**
 * A script clicks one spot again sooner than any player means to, and on a held clock no time passes at all. Playwright
 * moves the mouse before each `click()`, so the guard is told then to start afresh, as typing tells it. It still
 * sees `dblclick()` and touches as they are.
 */
export async function separateClicks(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    addEventListener(
      'pointermove',
      ({ pointerType }) => pointerType === 'mouse' && dispatchEvent(new Event('beforeinput')),
    );
  });
}

/** Moves a held clock on, so that the next tap is not the second half of a double tap. */
export const pauseBetweenTaps = (page: Page): Promise<void> => page.clock.runFor(DOUBLE_TAP_MS);

/** Brings a control into sight, and gives a spot on it, `across` its width. */
export function spotOn(control: Locator, across = 0.5): Promise<Spot> {
  return control.evaluate((element, across) => {
    for (const animation of element.closest('dialog')?.getAnimations() ?? []) animation.finish();
    function spot(): Spot {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: left + width * across, y: top + height / 2 };
    }
    const isHit = (): boolean => element.contains(document.elementFromPoint(spot().x, spot().y));
    for (const block of ['center', 'end'] as const) if (!isHit()) element.scrollIntoView({ block });
    if (!isHit()) throw new Error(`Something covers ${element.outerHTML}`);
    return spot();
  }, across);
}

/** One tap, after which `ms` pass on a held clock. A read of the database queues behind the tap's own save. */
export async function tapAt(page: Page, { x, y }: Spot, ms: number): Promise<void> {
  await page.touchscreen.tap(x, y);
  await readStored(page);
  await page.clock.runFor(ms);
}

/** The second tap lands a little off the first, as a thumb's does, and meets whatever the first has drawn. */
export async function doubleTapAt(page: Page, spot: Spot, gap = 150): Promise<void> {
  await tapAt(page, spot, gap);
  await tapAt(page, { x: spot.x + 3, y: spot.y + 4 }, DOUBLE_TAP_MS);
}

export async function doubleTap(control: Locator, across?: number): Promise<void> {
  await doubleTapAt(control.page(), await spotOn(control, across));
}

/** Playwright marks each press after the first as a repeat. */
export async function holdKey(page: Page, key: string, beats: number): Promise<void> {
  for (let beat = 0; beat < beats; beat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}
