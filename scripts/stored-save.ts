// Expressions for a page to evaluate, on the game's own database.
import { STORE } from '../src/saves/connection.ts';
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

/** The game must have made its database, and needs a reload to notice. */
export function writeState<State>(format: Format<State>, state: State): string {
  const puts: string[] = [];
  const put = (key: string, value: unknown): unknown => puts.push(`store.put(${JSON.stringify(value)}, '${key}')`);
  putSave(put, format.key, encode(format, state), { revision: 1 });
  return transaction(puts.join());
}
