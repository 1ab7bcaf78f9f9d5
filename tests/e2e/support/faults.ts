import type { BrowserContext } from '@playwright/test';

/** Notes every uncaught error, every breach of the content security policy, and every request to another origin. */
export function watchForFaults(context: BrowserContext, faults: string[]): void {
  let home: string | undefined;
  context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().message}`));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(`Policy: ${message.text()}`);
  });
  context.on('request', (request) => {
    const { origin } = new URL(request.url());
    // A test opens the game before anything else, on whichever server it has set up.
    home ??= origin;
    if (origin !== home) faults.push(`Another origin: ${request.url()}`);
  });
}
