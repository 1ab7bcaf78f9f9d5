import { test as base, expect } from '@playwright/test';
import { chromiumOptions } from '../../../scripts/chromium.ts';
import { openSite, type Site } from '../../../scripts/site.ts';
import { watchForFaults } from './faults.ts';
import { newProfile, type Profile } from './profile.ts';
import { separateClicks } from './taps.ts';

export { expect };

export const PHONE = { width: 390, height: 844 };
export const SMALL_PHONE = { width: 320, height: 568 };
export const DESKTOP = { width: 1280, height: 880 };

interface Fixtures {
  /** Whether each `click()` counts, however soon it follows another on the same spot. */
  separatesClicks: boolean;
  /** Where on its host the build is served. */
  sitePath: string;
  /** The build, at an origin of this test's own. `page.goto('./')` opens it. */
  site: Site;
  /** Any that are left at the end fail the test, so a test that provokes one takes it out. */
  faults: string[];
  /** The whole browser and a profile on disk, for what a private window can't do. */
  profile: Profile;
}

export const test = base.extend<Fixtures>({
  separatesClicks: [true, { option: true }],
  sitePath: ['/', { option: true }],
  site: async ({ sitePath }, use) => {
    const site = await openSite('dist', sitePath);
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  context: async ({ context, faults, separatesClicks }, use) => {
    if (separatesClicks) await separateClicks(context);
    watchForFaults(context, faults);
    await use(context);
  },
  profile: async ({ site, faults, viewport }, use) => {
    const profile = newProfile({ ...chromiumOptions(), viewport, baseURL: site.url }, faults);
    await use(profile);
    await profile.remove();
  },
});
