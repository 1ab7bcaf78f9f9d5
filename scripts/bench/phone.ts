import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type CDPSession, chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '../chromium.ts';
import { slowDown } from './slow-cpu.ts';

const SCREEN = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Long enough for the browser's own start-up, or a page's, to be over. */
export const SETTLE_MS = 1000;

/** Starts the browser, hands over a slowed blank tab, and closes the browser afterwards. */
export type Launch = <T>(use: (page: Page, devtools: CDPSession) => Promise<T>) => Promise<T>;

/** A new profile on disk, so that saves cost what they really do and last from launch to launch. */
export async function withPhone<T>(use: (launch: Launch) => Promise<T>): Promise<T> {
  const profile = mkdtempSync(join(tmpdir(), 'senja-bench-'));
  const launch: Launch = async (useTab) => {
    const browser = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), ...SCREEN });
    try {
      const page = browser.pages()[0] as Page;
      const devtools = await browser.newCDPSession(page);
      await sleep(SETTLE_MS);
      await slowDown(devtools);
      return await useTab(page, devtools);
    } finally {
      await browser.close();
    }
  };
  return use(launch).finally(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
}

export function onNewPhone<T>(use: (page: Page, devtools: CDPSession) => Promise<T>): Promise<T> {
  return withPhone((launch) => launch(use));
}
