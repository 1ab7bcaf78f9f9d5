import { expect, type Page } from '@playwright/test';
import { start } from '../../../src/sim/ten-day/step.ts';
import { after, defaultDay, skips } from '../../support/ten-day.ts';
import { button } from './shell.ts';
import { putSave } from './storage.ts';

export const TITLES = { novel: 'Novel Hangat', business: 'Bisnis Praktis', kids: 'Petualangan Anak' };

/** With seed 7, day 1 brings the repair and sells all nine books. */
export const played = (...actions) => after(start(7), actions);
export const DAY_TWO = played(...defaultDay);
export const WON = played(...defaultDay, ...skips(9));
export const LOST = played(...skips(10));

export const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
export const stat = (page: Page, name: string) => group(page, name).locator('strong');
export const badge = (page: Page) => page.getByRole('banner').locator('strong');
export const logLines = (page: Page) => page.getByRole('log').getByRole('listitem');
export const buyButton = (page: Page, book = 'novel') => button(group(page, TITLES[book]), 'Beli stok');
export const quantity = (page: Page, book = 'novel') => group(page, TITLES[book]).getByRole('spinbutton');
export const markup = (page: Page) => page.getByRole('spinbutton', { name: 'Harga jual' });
export const openButton = (page: Page) => button(page, 'Buka toko hari ini');
export const skipButton = (page: Page) => button(page, 'Lewati hari');

export async function expectDay(page: Page, day: number): Promise<void> {
  await expect(badge(page)).toHaveText(`Hari ${day} / 10`);
  await expect(badge(page)).toBeVisible();
}

/** Opens the game, on a saved state if one is given, and waits until it has been read. */
export async function openGame(page: Page, state?: unknown): Promise<void> {
  if (state) await putSave(page, 'ten-day', state);
  await page.goto('./');
  await expect(page.locator('#app:not(.built) main')).toHaveClass('');
}

/** Makes a move of the rules through the screen, and waits until it shows. */
export async function perform(page: Page, move): Promise<void> {
  const lines = page.locator('[role=log] li');
  const before = await lines.count();
  if (move.type === 'buy') {
    await quantity(page, move.book).fill(`${move.quantity}`);
    await buyButton(page, move.book).click();
  } else if (move.type === 'open') {
    await markup(page).fill(`${move.markup}`);
    await openButton(page).click();
  } else {
    await skipButton(page).click();
  }
  await expect(lines).toHaveCount(before + (move.type === 'open' ? 2 : 1));
}

/** All that the dashboard says, inputs and dialog included. */
export const screenOf = (page: Page) => page.locator('body').ariaSnapshot();

export async function expectScreen(page: Page, screen: string): Promise<void> {
  await expect.poll(() => screenOf(page)).toBe(screen);
}
