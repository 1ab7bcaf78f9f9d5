import { type Signal, signal } from '@preact/signals';

export interface InstallOffer extends Event {
  prompt(): Promise<{ readonly outcome: 'accepted' | 'dismissed' }>;
}

/** The browser makes its offer once, early, so it is kept until the settings page wants it. */
export const installOffer: Signal<InstallOffer | undefined> = signal();

export function watchInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the game.
    event.preventDefault();
    installOffer.value = event as InstallOffer;
  });
}
