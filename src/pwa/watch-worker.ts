import type { Signal } from '@preact/signals';
import { watchInstalled } from './installed.ts';
import { REPAIR, TAKE_OVER } from './messages.ts';

export interface Watched {
  isOutdated(): boolean;
  /** Has the worker check and mend its cache, and notes whether every file is there. If it `needsMore`, they aren't yet. */
  repair(needsMore?: boolean): Promise<void>;
  /** Looks for a newer version, saves, and activates it. False, with nothing activated, if saving fails. */
  switchOver(saveAll: () => Promise<boolean>): Promise<boolean>;
}

/** How long a reload waits for a repair, which a poor link can drag out and an older worker never answers. */
const PATIENCE_MS = 5000;

function ask(worker: ServiceWorker, message: object): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(message, [port2]);
  });
}

function reaches(worker: ServiceWorker, states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const look = (): unknown => [...states, 'redundant'].includes(worker.state) && resolve();
    worker.addEventListener('statechange', look);
    look();
  });
}

/** Ends when the worker is active, or has refused because its files aren't all there. */
function activate(worker: ServiceWorker): Promise<unknown> {
  const active = reaches(worker, ['activated']);
  return Promise.race([active, ask(worker, TAKE_OVER).then((agreed) => (agreed ? active : undefined))]);
}

/** Keeps the two signals true to the registration, and looks for an update whenever the player returns. A later call takes over. */
export function watchWorker(
  registration: ServiceWorkerRegistration,
  waiting: Signal<boolean>,
  offlineReady: Signal<boolean>,
): Watched {
  let current = registration.active;
  let outdated = false;
  let timesAsked = 0;

  const check = (): Promise<unknown> => registration.update().catch(() => {});

  async function repair(): Promise<void> {
    const turn = ++timesAsked;
    const isWhole = !!registration.active && (await ask(registration.active, REPAIR));
    // An earlier answer may be about another language.
    if (turn === timesAsked) offlineReady.value = isWhole;
  }

  function look(): void {
    current ??= registration.active;
    outdated = registration.active !== current;
    waiting.value = outdated || !!(current && registration.waiting);
    registration.installing?.addEventListener('statechange', look);
    repair();
  }

  registration.onupdatefound = navigator.serviceWorker.oncontrollerchange = look;
  look();
  watchInstalled();
  window.ononline = repair;
  document.onvisibilitychange = () => document.hidden || Promise.all([check(), repair()]);

  return {
    isOutdated: () => outdated,
    repair(needsMore) {
      if (needsMore) offlineReady.value = false;
      return repair();
    },
    async switchOver(saveAll) {
      if (!waiting.peek()) await check();
      const next = registration.installing ?? registration.waiting;
      if (next) await reaches(next, ['installed', 'activated']);
      else await Promise.race([repair(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
      if (!(await saveAll())) return false;
      if (next) await activate(next);
      return true;
    },
  };
}
