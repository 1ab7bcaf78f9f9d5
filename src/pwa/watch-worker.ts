import type { Signal } from '@preact/signals';
import { watchInstalled } from './installed.ts';
import { REPAIR, TAKE_OVER } from './messages.ts';

export interface Watched {
  isActive(): boolean;
  isOutdated(): boolean;
  /** Has the worker check and mend its cache, and notes whether every file is there. If it `needsMore`, they aren't yet. */
  repair(needsMore?: boolean): Promise<void>;
  /** Looks for a newer version, saves, and activates it. False, with nothing activated, if saving fails. */
  switchOver(saveAll: () => Promise<boolean>): Promise<boolean>;
}

/** How long a reload waits for each step. A poor link can drag out any of them, and they go on without the page. */
const PATIENCE_MS = { check: 3000, repair: 5000, install: 15_000, takeOver: 10_000 };

/** A launch or a return only looks for gaps. Reading every file for its digest waits, or is asked for by what failed. */
const THOROUGH_AFTER_MS = 60_000;

function within(ms: number, step: Promise<unknown>): Promise<unknown> {
  return Promise.race([step, new Promise((resolve) => setTimeout(resolve, ms))]);
}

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

  async function repair(isQuick = false): Promise<void> {
    const turn = ++timesAsked;
    const isWhole = !!registration.active && (await ask(registration.active, { ...REPAIR, isQuick }));
    // An earlier answer may be about another language.
    if (turn === timesAsked) offlineReady.value = isWhole;
  }

  function look(): void {
    current ??= registration.active;
    outdated = registration.active !== current;
    waiting.value = outdated || !!(current && registration.waiting);
    registration.installing?.addEventListener('statechange', look);
    repair(true);
  }

  registration.onupdatefound = navigator.serviceWorker.oncontrollerchange = look;
  look();
  watchInstalled();
  window.ononline = () => repair();
  setTimeout(repair, THOROUGH_AFTER_MS);
  document.onvisibilitychange = () => document.hidden || Promise.all([check(), repair(true)]);

  return {
    isActive: () => !!registration.active,
    isOutdated: () => outdated,
    repair(needsMore) {
      if (needsMore) offlineReady.value = false;
      return repair();
    },
    async switchOver(saveAll) {
      if (!waiting.peek()) await within(PATIENCE_MS.check, check());
      const { installing } = registration;
      if (installing) await within(PATIENCE_MS.install, reaches(installing, ['installed', 'activated']));
      else if (!registration.waiting) await within(PATIENCE_MS.repair, repair());
      if (!(await saveAll())) return false;
      if (registration.waiting) await within(PATIENCE_MS.takeOver, activate(registration.waiting));
      return true;
    },
  };
}
