import { defineConfig } from '@playwright/test';
import { shellOptions } from './scripts/chromium.ts';

/** These tour every place, or every screen several times over, which is too slow to wait for after each change. */
const SWEEPS = /(double-taps|accessibility|career-(access|words|layout|town|crafts))\.spec|@sweep/;

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'play', grepInvert: SWEEPS },
    { name: 'sweeps', grep: SWEEPS },
  ],
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // Precaching the whole game would cost each test a second, so those that need a service worker allow it.
  use: {
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    launchOptions: shellOptions(),
    viewport: { width: 390, height: 844 },
  },
});
