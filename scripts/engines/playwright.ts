import { type Browser, chromium, firefox } from '@playwright/test';
import { chromiumOptions } from '../chromium.ts';
import { debianProgram } from '../debian.ts';
import { type Driver, PHONE } from './driver.ts';

async function drive(browser: Browser): Promise<Driver> {
  const page = await browser.newPage({ viewport: PHONE });
  return {
    version: browser.version(),
    visit: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath=${xpath}`),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export async function openChromium(): Promise<Driver> {
  return drive(await chromium.launch(chromiumOptions()));
}

export async function openFirefox(): Promise<Driver> {
  const executablePath = debianProgram('firefox-esr', 'firefox-esr', 'fonts-noto-color-emoji');
  // This channel speaks WebDriver BiDi, so it drives a stock Firefox rather than Playwright's patched one.
  return drive(await firefox.launch({ channel: 'moz-firefox', executablePath }));
}
