import { createHash } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { handOn } from '../../../scripts/balance/hand.ts';
import { CAREFUL, live, playDay } from '../../../scripts/balance/players.ts';
import { careerFormat } from '../../../src/saves/career/format.ts';
import { encode } from '../../../src/saves/format.ts';
import { FURNITURE_PLACES, PIECE_IDS } from '../../../src/sim/career/content/furniture.ts';
import { UPGRADE_IDS } from '../../../src/sim/career/content/upgrades.ts';
import type { Career } from '../../../src/sim/career/core/career.ts';
import { queueOf } from '../../../src/sim/career/core/today.ts';
import { type CareerSave, start } from '../../../src/sim/career/step.ts';
import { withBooks } from '../../support/books.ts';
import { after, closing, sleep, until } from '../../support/career.ts';
import { button } from './shell.ts';
import { putSave, readStored } from './storage.ts';
import { pauseBetweenTaps } from './taps.ts';

/** A first morning, with its opening pictures put away. */
export const NEW = withBooks(start(7), { greeting: null });

export const saveOf = (career: Career): CareerSave => ({ ...NEW, career });

/** The evening of a careful player who has bought nothing but stock. */
export const thrifty = (days: number) => saveOf(live({ ...CAREFUL, buys: [] }, 7, days).career);

/** The first moment of a careful player's next day at which `isWanted` holds. */
export function during(morning: CareerSave, isWanted: (career: Career) => boolean): CareerSave {
  const moments: Career[] = [];
  playDay(
    handOn(morning.career, (career) => moments.push(career)),
    CAREFUL,
  );
  const moment = moments.find(isWanted);
  if (!moment) throw new Error('The day has no such moment');
  return { ...morning, career: moment };
}

/** The morning of a shop that has bought everything. */
export function fullyGrown(): CareerSave {
  const hand = handOn(live(CAREFUL, 7, 60).career);
  for (const { id: shelf } of hand.career.shelves) {
    for (const upgrade of UPGRADE_IDS) while (hand.try({ type: 'upgrade', shelf, upgrade }));
  }
  while (hand.try({ type: 'hire' }));
  for (const [at, piece] of PIECE_IDS.entries()) hand.try({ type: 'placePiece', piece, place: at % FURNITURE_PLACES });
  return after(saveOf(hand.career), [sleep]);
}

/** The evening on which a shop that sells nothing first can't pay, with the mornings before it. */
export function ruined(): CareerSave {
  let save = after(NEW, closing);
  while (save.career.balance >= 0) save = after(save, [sleep, ...closing]);
  return save;
}

/** Late afternoon of day 1, with people at the shelves and two that nobody has called to the till. */
export const AFTERNOON = until(
  during(NEW, ({ today }) => today.minute >= 480),
  ({ today }) => queueOf(today).length >= 2 && !today.task && today.customers.length > 2,
);

export const scene = (page: Page) => page.getByRole('group', { name: 'Ruang toko' });
/** A digest of the picture's pixels at this instant. */
export async function frameOf(page: Page): Promise<string> {
  const pixels = await scene(page)
    .locator('[data-drawn] canvas')
    .evaluate((canvas) => canvas.toDataURL());
  return createHash('sha1').update(pixels).digest('hex');
}

/** The picture, once it has come to rest. Its painter keeps real time, whatever the page's clock says. */
export async function drawingOf(page: Page): Promise<string> {
  let last = await frameOf(page);
  await expect(async () => {
    const before = last;
    await pause(100);
    last = await frameOf(page);
    expect(last).toBe(before);
  }).toPass({ intervals: [0], timeout: 15_000 });
  return last;
}

export const time = (page: Page) => page.locator('header time');
export const balance = (page: Page) => page.getByRole('group', { name: 'Saldo', exact: true });
export const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

/** Opens "Atur toko", where a phone keeps it shut. */
export async function openDesk(page: Page): Promise<void> {
  const lid = page.locator('.controls > [aria-expanded]');
  if ((await lid.getAttribute('aria-expanded')) === 'false') await lid.click();
}

export async function goToView(page: Page, name: string): Promise<void> {
  if (name === 'Kembangkan') {
    await page.locator('.places a').first().click();
    await page.locator('.controls, .evening').waitFor();
    if (await page.locator('.controls').count()) await openDesk(page);
  }
  await page.getByRole('link', { name, exact: true }).click();
}

export const hurryButton = (page: Page) => button(page, 'Percepat');

/** Moves a held clock on until something shows, and gives the time that a player would have waited. */
export async function waitOnClock(page: Page, shown: Locator): Promise<number> {
  const STEP_MS = 120;
  let waited = 0;
  // A read of the database queues behind whatever is being saved.
  for (await readStored(page); !(await shown.isVisible()); await readStored(page)) {
    waited += STEP_MS;
    expect(waited).toBeLessThan(10_000);
    await page.clock.runFor(STEP_MS);
  }
  return waited;
}

/** From an open shop on a held clock to its report, putting off every reader. */
export async function hurryToClosing(page: Page): Promise<void> {
  const [later, close] = [button(page, 'Nanti dulu'), button(page, 'Ya, tutup')];
  const otherStop = page.locator('.controls small').filter({ hasNotText: 'Ada pembaca menunggu' });
  while (!(await close.isVisible())) {
    if (await later.isVisible()) await later.click();
    await hurryButton(page).click();
    await waitOnClock(page, later.or(close).or(otherStop).first());
  }
  await close.click();
}

export const line = (page: Page, name: string) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
    .getByRole('cell');

export const storedSave = async (page: Page): Promise<CareerSave> => (await readStored(page))[careerFormat.key].state;

export function putCareer(page: Page, save: CareerSave): Promise<void> {
  return putSave(page, careerFormat.key, save, { format: encode(careerFormat, save).format });
}

/** Opens Karier, on a save if one is given, and waits until it has been read. */
export async function openCareer(page: Page, save?: CareerSave): Promise<void> {
  await page.goto('icon.svg');
  if (save) await putCareer(page, save);
  await page.goto('./#/karier');
  await expect(balance(page)).toBeVisible();
}

/** From here on, time passes in the context's pages only when a test says so. */
export async function holdTime(page: Page): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Lets a running clock tick once for each of these times, at the speed that a career starts with. */
export async function expectTicks(page: Page, ...times: string[]): Promise<void> {
  for (const shown of times) {
    await page.clock.runFor(250);
    await expect(time(page)).toHaveText(shown);
  }
}

/** Answers the open question, late enough not to be the second half of a double tap. */
export async function answer(page: Page, label: string): Promise<void> {
  await expect(page.getByRole('dialog')).toBeVisible();
  await pauseBetweenTaps(page);
  await button(page.getByRole('dialog'), label).click();
}
