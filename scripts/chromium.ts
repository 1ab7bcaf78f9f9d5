import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { aptInstall, onPath } from './debian.ts';

const SHELL = 'chromium-headless-shell';

function findChromium(): string | undefined {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting)) throw new Error(`CHROMIUM_PATH is ${setting}, which does not exist.`);
  return (
    setting ||
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ||
    [chromium.executablePath()].find(existsSync)
  );
}

function installChromium(): string {
  console.error('No Chromium found; installing one.');
  const own = spawnSync('npx playwright install --with-deps --no-shell chromium', { shell: true, stdio: 'inherit' });
  if (own.status !== 0) aptInstall('chromium', SHELL, 'fonts-noto-color-emoji');
  const installed = findChromium();
  if (!installed) throw new Error('Could not install Chromium. Set CHROMIUM_PATH to a Chrome or Chromium.');
  return installed;
}

/** How to launch the Chromium of `CHROMIUM_PATH`, of PATH or of Playwright; installs one if there is none. */
export function chromiumOptions(): LaunchOptions & { executablePath: string } {
  return { executablePath: findChromium() ?? installChromium(), args: ['--disable-quic'] };
}

/** Chromium builds a whole window for each test, even headless. Its shell doesn't, which saves a third of the time. */
export function shellOptions(): LaunchOptions {
  const whole = chromiumOptions();
  return { ...whole, executablePath: process.env.CHROMIUM_PATH || onPath(SHELL) || whole.executablePath };
}
