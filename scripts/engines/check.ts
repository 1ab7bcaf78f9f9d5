// Runs every scenario in every engine, or in those named: `npm run test:engines -- webkit`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { choose } from '../choose.ts';
import { openSite } from '../site.ts';
import { career } from './career.ts';
import type { Driver } from './driver.ts';
import { openChromium, openFirefox } from './playwright.ts';
import type { Scenario } from './scenario.ts';
import { settings } from './settings.ts';
import { tenDay } from './ten-day.ts';
import { openWebKit } from './webkit.ts';

const ENGINES = { chromium: openChromium, firefox: openFirefox, webkit: openWebKit };
const SCENARIOS = { 'ten-day': tenDay, career, settings };
const SCREENSHOTS = 'test-results/engines';

let passed = 0;
let failed = 0;

async function run(name: string, open: () => Promise<Driver>, scenario: Scenario): Promise<void> {
  const site = await openSite();
  let driver: Driver | undefined;
  let current = 'the browser starts';
  try {
    driver = await open();
    console.log(`${name} (${driver.version})`);
    for (const [title, step] of Object.entries(scenario(driver, site))) {
      current = title;
      await step();
      passed++;
      console.log(`  ✓ ${title}`);
    }
  } catch (error) {
    failed++;
    console.log(`  ✗ ${name}: ${current}\n`, error);
  }
  // A browser that has crashed must not hide the results of the others.
  await driver?.screenshot().then((png) => writeFileSync(`${SCREENSHOTS}/${name}.png`, png), console.error);
  await driver?.close().catch(console.error);
  await site.stop();
}

// Dying of a signal would skip the `exit` handlers that end the browsers.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

const engines = choose(ENGINES, process.argv.slice(2));
mkdirSync(SCREENSHOTS, { recursive: true });
for (const [engine, open] of engines) {
  for (const [name, scenario] of Object.entries(SCENARIOS)) await run(`${engine}-${name}`, open, scenario);
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
