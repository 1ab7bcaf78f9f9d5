import { type Signal, signal } from '@preact/signals';
import { installOffer } from './install-offer.ts';

/** The tab that installed the app is still a tab, so `isInstalled` stays false there. */
export const justInstalled: Signal<boolean> = signal(false);

export function isInstalled(): boolean {
  // An app on an iPhone's home screen may not match the query: WebKit bug 264218.
  return (
    matchMedia('(display-mode: standalone)').matches || (navigator as { standalone?: boolean }).standalone === true
  );
}

export async function askToKeepStorage(): Promise<boolean> {
  return !!(await navigator.storage?.persist?.().catch(() => false));
}

function onInstalled(): void {
  installOffer.value = undefined;
  justInstalled.value = true;
  askToKeepStorage();
}

/** Browsers grant lasting storage to an installed app, so that is when to ask. */
export function watchInstalled(): void {
  addEventListener('appinstalled', onInstalled);
  if (isInstalled()) askToKeepStorage();
}
