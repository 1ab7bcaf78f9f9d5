import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { watchForFaults } from './faults.ts';
import { separateClicks } from './taps.ts';

type Options = Parameters<typeof chromium.launchPersistentContext>[1];

export interface Profile {
  /** Starts a browser on the profile, and gives its blank tab. */
  launch(options?: Options): Promise<Page>;
  /** SIGKILL, as a phone that is short of memory sends it: nothing is flushed and no handler runs. */
  kill(): Promise<void>;
  remove(): Promise<void>;
}

export function newProfile(defaults: Options, faults: string[]): Profile {
  const folder = mkdtempSync(join(tmpdir(), 'senja-profile-'));
  let context: BrowserContext | undefined;
  let browserId = 0;

  return {
    async launch(options) {
      // Installing the app writes a launcher to the user's data folder.
      const env = { ...process.env, XDG_DATA_HOME: folder, ...options?.env };
      context = await chromium.launchPersistentContext(folder, { ...defaults, ...options, env });
      watchForFaults(context, faults);
      await separateClicks(context);
      // Asked now, so that nothing comes between a test's last action and the kill.
      const browser = await context.browser().newBrowserCDPSession();
      const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
      browserId = processInfo.find(({ type }) => type === 'browser').id;
      return context.pages()[0];
    },
    async kill() {
      const closed = context.waitForEvent('close');
      // Playwright makes the browser the leader of a group, which holds its storage process too.
      process.kill(process.platform === 'win32' ? browserId : -browserId, 'SIGKILL');
      await closed;
      context = undefined;
      // The dead browser may not have been reaped yet, and its lock would turn the next one away.
      rmSync(join(folder, 'SingletonLock'), { force: true });
    },
    async remove() {
      await context?.close();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
