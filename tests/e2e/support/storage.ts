import type { Page } from '@playwright/test';
import { EARLIER, LABELS } from '../../../src/saves/earlier.ts';

/** A tab of the game's origin in which the game isn't running. */
export async function sideTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto('icon.svg');
  return tab;
}

function transact(tab: Page, entries: Record<string, unknown>) {
  return tab.evaluate(
    (entries) =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open('toko-buku-senja');
        request.onupgradeneeded = () => request.result.createObjectStore('saves');
        request.onerror = () => reject(request.error);
        request.onsuccess = () => {
          const transaction = request.result.transaction('saves', 'readwrite');
          const store = transaction.objectStore('saves');
          for (const [key, value] of Object.entries(entries)) store.put(value, key);
          const [keys, values] = [store.getAllKeys(), store.getAll()];
          transaction.onabort = () => reject(transaction.error);
          transaction.oncomplete = () =>
            resolve(Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]])));
          request.result.close();
        };
      }),
    entries,
  );
}

/** Writes raw entries behind the game's back. Works before the game has been opened, too. */
export async function putStored(page: Page, entries: Record<string, unknown>): Promise<void> {
  if (page.url() === 'about:blank') await page.goto('icon.svg');
  await transact(page, entries);
}

/** Everything in the database, by key. */
export const readStored = (page: Page) => transact(page, {});

/** The earlier saves, each with its label, oldest first. */
export async function readEarlier(page: Page) {
  const stored = await readStored(page);
  const labels = Object.keys(stored).flatMap((key) => (key.startsWith(LABELS) ? [stored[key]] : []));
  return labels.map((label) => ({ ...label, save: stored[EARLIER + label.id] })).sort((a, b) => a.keptAt - b.keptAt);
}

/** Keeps the transaction of the next save busy, as a slow disk does. */
export function delayNextWrite(page: Page, ms: number): Promise<void> {
  return page.evaluate((ms) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const end = performance.now() + ms;
      const spin = () => {
        if (performance.now() < end) this.get('').onsuccess = spin;
      };
      if (value.revision) {
        IDBObjectStore.prototype.put = put;
        spin();
      }
      return put.call(this, value, key);
    };
  }, ms);
}

/** Stores a mode's state as the game would have: the save and its spare. */
export function putSave(page: Page, key: string, state: unknown, { format = 1, revision = 1 } = {}): Promise<void> {
  const save = { format, state, revision };
  return putStored(page, { [key]: save, [`${key}:spare`]: save });
}

/** Every new run gets this seed. Tabs draw their names from the same source, so keep to one tab. */
export async function fixSeed(page: Page, seed: number): Promise<void> {
  await page.addInitScript((seed) => {
    crypto.getRandomValues = (array) => array.fill(seed);
  }, seed);
}
