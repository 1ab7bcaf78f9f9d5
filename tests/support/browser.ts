import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { promisifyRequest } from 'idb-keyval';
import { onTestFinished, vi } from 'vitest';
import { createEngine } from '../../src/engine/engine.ts';
import { requestConnection } from '../../src/saves/connection.ts';
import { openDatabase } from '../../src/saves/database.ts';

const newDisk = () => ({ isFull: false, stall: undefined });
let disk = newDisk();

/** Keeps a transaction busy for so many turns, in each of which `onTurn` lets time pass, and then ends it. */
function hold(store, { turns, onTurn, fails }) {
  const spin = (left) => {
    onTurn();
    if (left) store.count().onsuccess = () => spin(left - 1);
    else if (fails) store.transaction.abort();
  };
  store.count().onsuccess = () => spin(turns - 1);
}

// The faults lie beneath the game's own database code, so that it is tested too.
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...entry) {
  if (disk.isFull) throw new DOMException('The disk is full', 'QuotaExceededError');
  if (disk.stall) hold(this, disk.stall);
  disk.stall = undefined;
  return put.apply(this, entry);
};

/** Time then passes only while a write is stalled, or when a test says so. The database keeps its own turns. */
export function holdTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
}

/** A browser with empty storage. Its tabs hear nothing of each other, as frozen tabs don't. */
export function newBrowser() {
  globalThis.indexedDB = new IDBFactory();
  const database = openDatabase();
  let seeds = 0;
  disk = newDisk();
  if (vi.isFakeTimers()) vi.clearAllTimers();
  return {
    disk,
    /** The next write takes this many seconds, and then lands or fails. It needs `holdTimers`. */
    stallNextWrite(seconds, { fails = false } = {}) {
      disk.stall = { turns: seconds, onTurn: () => vi.advanceTimersByTime(1000), fails };
    },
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
          change(...asked) {
            storage.writes++;
            return storage.failure ? Promise.reject(storage.failure) : own.change(...asked);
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
