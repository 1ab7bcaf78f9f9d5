import type { Signal } from '@preact/signals';
import { watchInstalled } from './installed.ts';

export interface Watched {
  isOutdated(): boolean;
  /** Looks for a newer version, saves, and activates it. False, with nothing activated, if saving fails. */
  switchOver(saveAll: () => Promise<boolean>): Promise<boolean>;
}

function reaches(worker: ServiceWorker, states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const look = (): unknown => [...states, 'redundant'].includes(worker.state) && resolve();
    worker.addEventListener('statechange', look);
    look();
  });
}

/** Keeps the two signals true to the registration, and looks for an update whenever the player returns. A later call takes over. */
export function watchWorker(
  registration: ServiceWorkerRegistration,
  waiting: Signal<boolean>,
  offlineReady: Signal<boolean>,
): Watched {
  let current = registration.active;
  let outdated = false;

  const check = (): Promise<unknown> => registration.update().catch(() => {});

  function look(): void {
    current ??= registration.active;
    outdated = registration.active !== current;
    offlineReady.value = !!current;
    waiting.value = outdated || !!(current && registration.waiting);
    registration.installing?.addEventListener('statechange', look);
  }

  registration.onupdatefound = navigator.serviceWorker.oncontrollerchange = look;
  look();
  watchInstalled();
  document.onvisibilitychange = () => document.hidden || check();

  return {
    isOutdated: () => outdated,
    async switchOver(saveAll) {
      if (!waiting.peek()) await check();
      const next = registration.installing ?? registration.waiting;
      if (next) await reaches(next, ['installed', 'activated']);
      if (!(await saveAll())) return false;
      if (next) {
        next.postMessage({ type: 'SKIP_WAITING' });
        await reaches(next, ['activated']);
      }
      return true;
    },
  };
}
