import { type Signal, signal } from '@preact/signals';

export interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** The browser makes its offer once, early, so it is kept until the settings page wants it. */
export const installOffer: Signal<InstallOffer | undefined> = signal();

export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

export async function askToKeepStorage(): Promise<boolean> {
  return !!(await navigator.storage?.persist?.().catch(() => false));
}

export function watchInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the game.
    event.preventDefault();
    installOffer.value = event as InstallOffer;
  });
  addEventListener('appinstalled', () => {
    installOffer.value = undefined;
    askToKeepStorage();
  });
  if (isInstalled()) askToKeepStorage();
}
