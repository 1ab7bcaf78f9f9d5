import { cpus } from 'node:os';
import { onNewPhone } from './phone.ts';
import { CPU_SLOWDOWN, calibrate } from './slow-cpu.ts';
import { LINK } from './slow-link.ts';

/** Calibrates the CPU slowdown, then gives the hardware, and the throttling as a page really meets it after a navigation. */
export function conditions(url: string): Promise<string> {
  return onNewPhone(async (page, devtools) => {
    await page.goto(url);
    const { rate, slowdown } = await calibrate(page, devtools);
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
      `Throttling as measured: CPU ${slowdown.toFixed(1)}× (${CPU_SLOWDOWN}, with DevTools set to ${rate.toFixed(1)}),`,
      `${(speed / 1e6).toFixed(2)} Mbit/s (${LINK.bitsPerSecond / 1e6}),`,
      `round trip ${roundTrip.toFixed(0)} ms (${LINK.roundTripMs}).`,
    ].join(' ');
  });
}
