// Makes the pictures of the install sheet, the icon's shortcuts, a link's card, the invitation to Karier and the README.
import { chromium, type Page } from '@playwright/test';
import { careerFormat } from '../src/saves/career/format.ts';
import type { Career } from '../src/sim/career/core/career.ts';
import { start } from '../src/sim/career/step.ts';
import { KEEN, live } from './balance/players.ts';
import { LINK_PICTURE } from './build/link-card.ts';
import { chromiumOptions } from './chromium.ts';
import { writeDrawnPictures } from './pictures/drawn.ts';
import { layOutLinkPicture } from './pictures/link.ts';
import { openSite } from './site.ts';
import { writeState } from './stored-save.ts';

const SEED = 2026;
const DESKTOP = { viewport: { width: 1280, height: 880 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

writeDrawnPictures();

const site = await openSite();
const browser = await chromium.launch(chromiumOptions());

async function shoot(path: string, screen: typeof DESKTOP, stage: (page: Page) => Promise<unknown>): Promise<void> {
  const page = await browser.newPage({ ...screen, reducedMotion: 'reduce' });
  await page.addInitScript(`crypto.getRandomValues = (array) => array.fill(${SEED})`);
  await page.goto(site.url);
  await stage(page);
  await page.mouse.move(0, 0);
  await page.evaluate('scrollTo(0, 0)');
  await page.locator('.strip').waitFor({ state: 'detached' });
  await page.screenshot({ path });
  await page.close();
}

async function stockUp(page: Page): Promise<void> {
  for (const buy of await page.getByRole('button', { name: 'Beli stok' }).all()) await buy.click();
}

async function playDays(page: Page, days: number): Promise<void> {
  for (let day = 1; day <= days; day++) {
    await stockUp(page);
    await page.getByRole('button', { name: 'Buka toko hari ini' }).click();
  }
}

async function dayFour(page: Page): Promise<void> {
  await playDays(page, 3);
  await stockUp(page);
  await page.getByRole('log').getByRole('listitem').nth(17).waitFor({ state: 'attached' });
}

async function review(page: Page): Promise<void> {
  await playDays(page, 10);
  await page.getByRole('dialog').press('Escape');
  await page.getByRole('link', { name: 'Ulasan' }).click();
  await page.getByText('Hari termahal').waitFor();
}

/** A busy, sunny dusk, late in a career. */
function dusk(): Career {
  const moments: Career[] = [];
  live(KEEN, SEED, 45, (career) => {
    const { event, minute, customers, askers } = career.today;
    if (event === 'sunny' && minute >= 540 && minute < 640 && customers.length >= 8 && askers.length)
      moments.push(career);
  });
  const latest = moments.pop();
  if (!latest) throw new Error('This career has no busy, sunny dusk.');
  return latest;
}

const career = { ...start(SEED), career: dusk() };
const inCareer = (view: string) => async (page: Page) => {
  await page.evaluate(writeState(careerFormat, career));
  await page.goto(`${site.url}#/karier${view}`);
  // The shop's place is held before it is painted.
  await page
    .locator(view ? '.picture, .covers svg' : '[data-drawn] canvas')
    .first()
    .waitFor();
};

await shoot('public/screenshots/wide.png', DESKTOP, dayFour);
await shoot('public/screenshots/narrow.png', PHONE, dayFour);
await shoot('public/screenshots/karier-wide.jpg', DESKTOP, inCareer(''));
await shoot('public/screenshots/karier-narrow.jpg', PHONE, inCareer(''));
await shoot(`public/${LINK_PICTURE.path}`, DESKTOP, async (page) => {
  await inCareer('')(page);
  await layOutLinkPicture(page);
});
await shoot('docs/screenshots/review.png', DESKTOP, review);
await shoot('docs/screenshots/karier.png', DESKTOP, inCareer(''));
await shoot('docs/screenshots/advice.png', DESKTOP, async (page) => {
  await inCareer('')(page);
  await page.getByRole('button', { name: 'Ada saran?' }).click();
});
await shoot('docs/screenshots/catalogue.png', DESKTOP, inCareer('/katalog'));
await shoot('docs/screenshots/town.png', DESKTOP, inCareer('/kota'));

await browser.close();
await site.stop();
