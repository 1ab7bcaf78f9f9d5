import { expect, type Locator, type Page } from '@playwright/test';

export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
export const notices = (page: Page) => page.getByRole('status');

/** By the footer, as a player does. */
export async function openSettings(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Pengaturan' }).click();
  await expect(page.getByRole('heading', { name: 'Pengaturan' })).toBeVisible();
}

/** Waits until the service worker has everything, and answers for this page. */
export async function untilOfflineReady(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Headless tabs are never hidden, so the event that a return brings is sent by hand. */
export async function returnToApp(page: Page): Promise<void> {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** A result's dialog ignores taps at first, so this waits until it listens. */
export async function pressInDialog(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('dialog')).not.toHaveClass('deaf');
  await button(page.getByRole('dialog'), name).click();
}
