import { promisifyRequest } from 'idb-keyval';
import { requestConnection, STORE } from './connection.ts';

/** Putting `undefined` removes the key. */
export type Put = (key: string, value: unknown) => void;

export interface Database {
  read(keys: string[]): Promise<unknown[]>;
  /** Reads, decides and writes in one durable transaction: all of the puts land, or none. */
  change<T>(keys: string[], decide: (values: unknown[], put: Put) => T): Promise<T>;
}

/** What a database that never answers rejects with. Unlike an error, it may still hold a save. */
export const SILENCE: Error = new Error('The database did not answer');

const PATIENCE_MS = 2500;

function readAll(saves: IDBObjectStore, keys: readonly string[]): Promise<unknown[]> {
  return Promise.all(keys.map((key) => promisifyRequest(saves.get(key))));
}

function writeAll(saves: IDBObjectStore, puts: readonly [string, unknown][]): Promise<unknown> {
  for (const [key, value] of puts) value === undefined ? saves.delete(key) : saves.put(value, key);
  return promisifyRequest(saves.transaction);
}

/** idb-keyval's own store asks for no durability, and neither times out nor reconnects. */
export function openDatabase(): Database {
  let connection: Promise<IDBDatabase> | undefined;

  function disconnect(): void {
    connection?.then(
      (db) => db.close(),
      () => {},
    );
    connection = undefined;
  }

  function transact<T>(mode: IDBTransactionMode, work: (saves: IDBObjectStore) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      let abandoned = false;
      const timer = setTimeout(() => {
        abandoned = true;
        disconnect();
        reject(SILENCE);
      }, PATIENCE_MS);

      async function attempt(): Promise<T> {
        connection ??= promisifyRequest(requestConnection());
        const db = await connection;
        if (abandoned) throw SILENCE;
        db.onversionchange = disconnect;
        const transaction = db.transaction(STORE, mode, { durability: 'strict' });
        try {
          return await work(transaction.objectStore(STORE));
        } catch (error) {
          // A put that throws would otherwise let the earlier ones commit.
          if (!transaction.error) transaction.abort();
          throw error;
        }
      }

      attempt()
        .catch((error) => {
          if (abandoned) throw error;
          // Browsers close idle connections without a word, so one failure earns a new one.
          disconnect();
          return attempt();
        })
        .then(resolve, reject)
        .then(() => clearTimeout(timer));
    });
  }

  return {
    read: (keys) => transact('readonly', (saves) => readAll(saves, keys)),
    change: (keys, decide) =>
      transact('readwrite', async (saves) => {
        const puts: [string, unknown][] = [];
        const result = decide(await readAll(saves, keys), (key, value) => puts.push([key, value]));
        if (puts.length) await writeAll(saves, puts);
        return result;
      }),
  };
}
