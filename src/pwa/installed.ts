import { installOffer } from './install-offer.ts';

export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

export async function askToKeepStorage(): Promise<boolean> {
  return !!(await navigator.storage?.persist?.().catch(() => false));
}

function onInstalled(): void {
  installOffer.value = undefined;
  askToKeepStorage();
}

/** Browsers grant lasting storage to an installed app, so that is when to ask. */
export function watchInstalled(): void {
  addEventListener('appinstalled', onInstalled);
  if (isInstalled()) askToKeepStorage();
}
