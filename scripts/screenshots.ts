// Takes the screenshots of the install sheet and the README.
import { chromium } from '@playwright/test';
import { chromiumOptions } from './chromium.ts';
import { openSite } from './site.ts';

const SHEETS = [
  ['wide', { width: 1280, height: 880 }, 1],
  ['narrow', { width: 390, height: 844 }, 2],
] as const;

const site = await openSite();
const browser = await chromium.launch(chromiumOptions());

for (const [name, viewport, deviceScaleFactor] of SHEETS) {
  const page = await browser.newPage({ viewport, deviceScaleFactor });
  await page.addInitScript('crypto.getRandomValues = (array) => array.fill(2026)');
  await page.goto(site.url);
  for (let day = 1; day <= 4; day++) {
    for (const buy of await page.getByRole('button', { name: 'Beli stok' }).all()) await buy.click();
    if (day < 4) await page.getByRole('button', { name: 'Buka toko hari ini' }).click();
  }
  await page.getByRole('log').getByRole('listitem').nth(17).waitFor({ state: 'attached' });
  await page.mouse.move(0, 0);
  await page.evaluate('scrollTo(0, 0)');
  await page.locator('.strip').waitFor({ state: 'detached' });
  await page.screenshot({ path: `public/screenshots/${name}.png` });
}

await browser.close();
await site.stop();
