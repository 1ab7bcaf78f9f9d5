import { type ReadonlySignal, signal } from '@preact/signals';
import { REPAIR } from './messages.ts';
import type { Watched } from './watch-worker.ts';

export interface Updates {
  /** A newer version has been downloaded, and a reload would start it. */
  readonly waiting: ReadonlySignal<boolean>;
  /** Every file of the game, in the player's language, is in the cache and matches the build. */
  readonly offlineReady: ReadonlySignal<boolean>;
  /** Has the worker check the cache and fetch what it lacks. After a choice of language, it `needsMore`. */
  repair(needsMore?: boolean): void;
  register(): Promise<void>;
  /** Looks for a newer version, saves, and reloads into it. Does nothing while play is unsaved. */
  reload(): Promise<void>;
  /** Another tab has updated, and the files that this one would load on demand are gone. */
  isOutdated(): boolean;
}

const RETRY_MS = 20_000;

/** On the plain API: the plugin's helper misses a first visit, and reloads other tabs unasked. */
export function createUpdates(saveAll: () => Promise<boolean>): Updates {
  const waiting = signal(false);
  let watched: Watched | undefined;
  const offlineReady = signal(false);

  async function register(): Promise<void> {
    try {
      const registration = await navigator.serviceWorker.register('sw.js');
      // Where workers are blocked, `register` may be a stub.
      if (!registration) return;
      // Out of the first load: it is precached, or else registering has just shown that the network works.
      watched = await import('./watch-worker.ts').then((module) =>
        module.watchWorker(registration, waiting, offlineReady),
      );
    } catch {
      // The game plays without a worker, and the settings page says that it isn't ready for offline play.
      // If there is one, what failed to load may be spoiled in its cache.
      navigator.serviceWorker?.controller?.postMessage(REPAIR);
    }
  }

  /** A browser gives up on a first install that the network cut short, and a stalled link comes back unannounced. */
  function tryAgain(): void {
    if (offlineReady.peek() || document.hidden) return;
    if (watched?.isActive()) watched.repair();
    else register();
  }

  return {
    waiting,
    offlineReady,
    register() {
      setInterval(tryAgain, RETRY_MS);
      return register();
    },
    repair: (needsMore) => watched?.repair(needsMore),
    isOutdated: () => !!watched?.isOutdated(),
    async reload() {
      if (await (watched ? watched.switchOver(saveAll) : saveAll())) location.reload();
    },
  };
}
