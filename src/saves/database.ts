import { promisifyRequest } from 'idb-keyval';
import { requestConnection, STORE } from './connection.ts';

/** Putting `undefined` removes the key. */
export type Put = (key: string, value: unknown) => void;

/** A key reads as its value. A prefix reads as a `Map` of all that lies under it, by the rest of each key. */
export type Query = string | { readonly prefix: string };

/** The caller would rather know the result than go on without it, so a slow transaction is waited out. */
export interface Patience {
  readonly isPatient: boolean;
}

export const PATIENTLY: Patience = { isPatient: true };

export interface Database {
  read(queries: Query[]): Promise<unknown[]>;
  /**
   * Reads, decides and writes in one durable transaction: all of the puts land, or none.
   * A rejection means none, unless it is an `Overdue`.
   */
  change<T>(queries: Query[], decide: (values: unknown[], put: Put) => T, patience?: Patience): Promise<T>;
}

/** What a database that never answers rejects with. Unlike an error, it may still hold a save. */
export const SILENCE: Error = new Error('The database did not answer');

/** A write that is under way and has outlasted the wait. It has not failed: `outcome` tells, in time. */
export class Overdue<T> extends Error {
  readonly outcome: Promise<T>;
  constructor(outcome: Promise<T>) {
    super('The write is overdue');
    this.outcome = outcome;
  }
}

const PATIENCE_MS = 2500;
/** A transaction holds up every later one, in every tab, so one that is stuck is aborted in the end. */
const STUCK_MS = 30_000;

async function readOne(saves: IDBObjectStore, query: Query): Promise<unknown> {
  if (typeof query === 'string') return promisifyRequest(saves.get(query));
  const range = IDBKeyRange.bound(query.prefix, `${query.prefix}\uffff`);
  const [keys, values] = await Promise.all([
    promisifyRequest(saves.getAllKeys(range)),
    promisifyRequest(saves.getAll(range)),
  ]);
  return new Map(keys.map((key, at) => [(key as string).slice(query.prefix.length), values[at]]));
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It is already ending, and its own event says how.
  }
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

  function transact<T>(
    mode: IDBTransactionMode,
    queries: Query[],
    decide: (values: unknown[], put: Put) => T,
    patience?: Patience,
  ): Promise<T> {
    return new Promise((resolve, reject) => {
      let stage: 'opening' | 'reading' | 'writing' = 'opening';
      let isAbandoned = false;
      const timer = setInterval(() => {
        if (patience?.isPatient && stage !== 'opening') return;
        clearInterval(timer);
        isAbandoned = true;
        disconnect();
        // A write that has begun is left to finish: on a slow disk, aborting each one would never save anything.
        reject(stage === 'writing' ? new Overdue(outcome) : SILENCE);
      }, PATIENCE_MS);

      async function attempt(): Promise<T> {
        connection ??= promisifyRequest(requestConnection());
        const db = await connection;
        if (isAbandoned) throw SILENCE;
        db.onversionchange = disconnect;
        const transaction = db.transaction(STORE, mode, { durability: 'strict' });
        const saves = transaction.objectStore(STORE);
        const watchdog = setTimeout(() => {
          isAbandoned = true;
          abort(transaction);
        }, STUCK_MS);
        stage = 'reading';
        try {
          const values = await Promise.all(queries.map((query) => readOne(saves, query)));
          if (isAbandoned) throw SILENCE;
          const result = decide(values, (key, value) => {
            stage = 'writing';
            value === undefined ? saves.delete(key) : saves.put(value, key);
          });
          if (stage !== 'reading') await promisifyRequest(transaction);
          return result;
        } catch (error) {
          // A put that throws would otherwise let the earlier ones commit.
          abort(transaction);
          throw error;
        } finally {
          clearTimeout(watchdog);
        }
      }

      const outcome = attempt().catch((error) => {
        if (isAbandoned) throw error;
        // Browsers close idle connections without a word, so one failure earns a new one.
        disconnect();
        stage = 'opening';
        return attempt();
      });
      outcome.then(resolve, reject).then(() => clearInterval(timer));
    });
  }

  return {
    read: (queries) => transact('readonly', queries, (values) => values),
    change: (queries, decide, patience) => transact('readwrite', queries, decide, patience),
  };
}
