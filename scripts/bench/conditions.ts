import { cpus } from 'node:os';
import type { Page } from '@playwright/test';
import { CPU_SLOWDOWN, onNewPhone } from './phone.ts';
import { LINK } from './slow-link.ts';

function timeWork(page: Page): Promise<number> {
  return page.evaluate(() => {
    const times = Array.from({ length: 7 }, () => {
      const start = performance.now();
      for (let count = 0; count < 200_000; count++) JSON.parse('[1, 2]');
      return performance.now() - start;
    });
    return Math.min(...times);
  });
}

/** The hardware, and the throttling as a page really meets it after a navigation. */
export function conditions(url: string): Promise<string> {
  return onNewPhone(async (page, devtools) => {
    await page.goto(url);
    const slowed = await timeWork(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    const slowdown = slowed / (await timeWork(page));
    const [roundTrip = 0, speed = 0] = await page.evaluate(async () => {
      const start = performance.now();
      await fetch('./', { method: 'HEAD' });
      const middle = performance.now();
      const { size } = await (await fetch('screenshots/wide.png')).blob();
      return [middle - start, (size * 8000) / (performance.now() - middle - (middle - start))];
    });
    const { product } = await devtools.send('Browser.getVersion');
    return [
      `${product}; ${cpus().length} cores of ${cpus()[0]?.model}.`,
      `Throttling as measured: CPU ${slowdown.toFixed(1)}× (set to ${CPU_SLOWDOWN}),`,
      `${(speed / 1e6).toFixed(2)} Mbit/s (${LINK.bitsPerSecond / 1e6}),`,
      `round trip ${roundTrip.toFixed(0)} ms (${LINK.roundTripMs}).`,
    ].join(' ');
  });
}
