// Expressions for a page to evaluate, on the game's own database.
import { STORE } from '../src/saves/connection.ts';
import type { Put } from '../src/saves/database.ts';
import { type EarlierSave, keep } from '../src/saves/earlier.ts';
import { encode, type Format } from '../src/saves/format.ts';
import { putSave } from '../src/saves/slot.ts';

function transaction(work: string): string {
  return `new Promise((resolve, reject) => {
    const opening = indexedDB.open('toko-buku-senja');
    opening.onerror = reject;
    opening.onsuccess = () => {
      const store = opening.result.transaction('${STORE}', 'readwrite').objectStore('${STORE}');
      const request = (${work});
      store.transaction.onabort = reject;
      store.transaction.oncomplete = () => resolve(request.result?.state);
      opening.result.close();
    };
  })`;
}

export function readState<State>(format: Format<State>): string {
  return transaction(`store.get('${format.key}')`);
}

function writing(write: (put: Put) => void): string {
  const puts: string[] = [];
  write((key, value) => puts.push(`store.put(${JSON.stringify(value)}, '${key}')`));
  return transaction(puts.join());
}

/** The game must have made its database, and needs a reload to notice. */
export function writeState<State>(format: Format<State>, state: State): string {
  return writing((put) => putSave(put, format.key, encode(format, state), { revision: 1 }));
}

export function writeEarlier(entry: EarlierSave): string {
  return writing((put) => keep(put, entry));
}
