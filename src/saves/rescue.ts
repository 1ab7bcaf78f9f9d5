// An export that needs none of the game's code, for when that fails to load. So it copies saves without judging them.
import { requestConnection, STORE } from './connection.ts';
import { APP, EXPORT_FORMAT } from './export-file.ts';
import { keysOf, keysOfVolume, SAVE_KEYS } from './keys.ts';

interface Stored {
  readonly format?: number;
  readonly state?: { readonly volumes?: readonly string[]; readonly runs?: readonly unknown[] };
}

interface Rescued {
  readonly saves: Record<string, Stored>;
  /** The modes that are stored here, and could not be read whole. */
  readonly lacks: string[];
}

const PATIENCE_MS = 5000;

function answerTo<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

/** The stored saves as an export holds them: the history with the runs of all its volumes. */
export async function storedSaves(): Promise<Rescued> {
  const database = await answerTo(requestConnection());
  // One transaction, so that a history and its volumes agree.
  const store = database.transaction(STORE).objectStore(STORE);
  database.close();
  /** Nothing where no copy is stored, and no state where none of them is a save. */
  async function find(keys: string[]): Promise<Stored | undefined> {
    const copies = await Promise.all(keys.map((key) => answerTo<Stored | undefined>(store.get(key))));
    return copies.find((copy) => copy?.state) ?? (copies.some((copy) => copy !== undefined) ? {} : undefined);
  }

  const saves: Rescued['saves'] = {};
  const lacks: string[] = [];
  for (const key of SAVE_KEYS) {
    const found = await find(keysOf(key));
    if (!found) continue;
    const { format, state } = found;
    const volumes = await Promise.all(state?.volumes?.map((name) => find(keysOfVolume(name))) ?? []);
    const runs = [...volumes, found].flatMap((part) => part?.state?.runs ?? []);
    if (state) saves[key] = state.volumes ? { format: 1, state: { runs } } : { format, state };
    if (![...volumes, found].every((part) => part?.state)) lacks.push(key);
  }
  return { saves, lacks };
}

async function download(): Promise<boolean> {
  const rescued = await storedSaves();
  if (!Object.keys(rescued.saves).length) return false;
  const file = JSON.stringify({ app: APP, format: EXPORT_FORMAT, exportedAt: new Date(), ...rescued });
  const href = URL.createObjectURL(new Blob([file], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${APP}.json` }).click();
  return true;
}

/** Downloads an ordinary export file. False where no save can be read, or none yet: a late answer still downloads. */
export function rescueSaves(): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false);
    download().then(resolve, () => resolve(false));
  });
}
