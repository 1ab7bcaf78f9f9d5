import { type ReadonlySignal, signal } from '@preact/signals';

export interface Updates {
  /** A newer version has been downloaded, and a reload would start it. */
  readonly waiting: ReadonlySignal<boolean>;
  readonly offlineReady: ReadonlySignal<boolean>;
  register(): Promise<void>;
  /** Looks for a newer version, saves, and reloads into it. Does nothing while play is unsaved. */
  reload(): Promise<void>;
  /** Another tab has updated, and the files that this one would load on demand are gone. */
  isOutdated(): boolean;
}

/** On the plain API: the plugin's helper misses a first visit, and reloads other tabs unasked. */
export function createUpdates(saveAll: () => Promise<boolean>): Updates {
  const waiting = signal(false);
  const offlineReady = signal(false);
  let registration: ServiceWorkerRegistration | undefined;
  let outdated = false;

  const check = (): Promise<unknown> | undefined => registration?.update().catch(() => {});

  function reaches(worker: ServiceWorker, states: ServiceWorkerState[]): Promise<void> {
    return new Promise((resolve) => {
      const look = (): unknown => [...states, 'redundant'].includes(worker.state) && resolve();
      worker.addEventListener('statechange', look);
      look();
    });
  }

  async function register(): Promise<void> {
    const workers = navigator.serviceWorker;
    const registered = await workers?.register('sw.js').catch(() => undefined);
    if (!registered) return;
    registration = registered;
    let current = registered.active;

    const look = (): void => {
      current ??= registered.active;
      outdated = registered.active !== current;
      offlineReady.value = !!current;
      waiting.value = outdated || !!(current && registered.waiting);
      registered.installing?.addEventListener('statechange', look);
    };
    registered.onupdatefound = workers.oncontrollerchange = look;
    look();
    document.addEventListener('visibilitychange', () => document.hidden || check());
  }

  return {
    waiting,
    offlineReady,
    register,
    isOutdated: () => outdated,
    async reload() {
      if (!waiting.peek()) await check();
      const next = registration?.installing ?? registration?.waiting;
      if (next) await reaches(next, ['installed', 'activated']);
      if (!(await saveAll())) return;
      if (next) {
        next.postMessage({ type: 'SKIP_WAITING' });
        await reaches(next, ['activated']);
      }
      location.reload();
    },
  };
}
