import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { promisifyRequest } from 'idb-keyval';
import { createEngine } from '../../src/engine/engine.ts';
import { requestConnection } from '../../src/saves/connection.ts';
import { openDatabase } from '../../src/saves/database.ts';

/** A browser with empty storage. Its tabs hear nothing of each other, as frozen tabs don't. */
export function newBrowser() {
  globalThis.indexedDB = new IDBFactory();
  const database = openDatabase();
  let seeds = 0;
  return {
    read: async (key) => (await database.read([key]))[0],
    write: (key, value) => database.change([], (_, put) => put(key, value)),
    wipe: () => promisifyRequest(indexedDB.deleteDatabase('toko-buku-senja')),
    keys: async () =>
      promisifyRequest(
        (await promisifyRequest(requestConnection())).transaction('saves').objectStore('saves').getAllKeys(),
      ),
    openTab() {
      const own = openDatabase();
      const storage = { failure: undefined, writes: 0, read: [] };
      const engine = createEngine({
        database: {
          read(keys) {
            storage.read.push(...keys);
            return storage.failure ? Promise.reject(storage.failure) : own.read(keys);
          },
          change(keys, decide) {
            storage.writes++;
            return storage.failure ? Promise.reject(storage.failure) : own.change(keys, decide);
          },
        },
        tabs: { tell() {}, listen() {} },
        newSeed: () => ++seeds,
      });
      async function load(mode) {
        const game = engine.open(mode);
        await game.sync();
        return game;
      }
      return { engine, storage, load };
    },
  };
}
