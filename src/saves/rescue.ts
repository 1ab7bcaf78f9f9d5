// An export that needs none of the game's code, for when that fails to load. So it copies saves without judging them.
import { requestConnection, STORE } from './connection.ts';
import { APP, EXPORT_FORMAT } from './export-file.ts';

interface Stored {
  readonly format?: number;
  readonly state?: { readonly volumes?: readonly string[]; readonly runs?: readonly unknown[] };
}

const MODES = ['ten-day', 'history', 'replay', 'challenge', 'career'];

/** In one transaction, so that a history and its volumes agree. */
function readAll(): Promise<Map<IDBValidKey, Stored | undefined>> {
  return new Promise((resolve, reject) => {
    const request = requestConnection();
    request.onerror = reject;
    request.onsuccess = () => {
      const store = request.result.transaction(STORE).objectStore(STORE);
      const keys = store.getAllKeys();
      const values = store.getAll();
      values.onerror = reject;
      values.onsuccess = () => resolve(new Map(keys.result.map((key, at) => [key, values.result[at]])));
      request.result.close();
    };
  });
}

/** The stored saves as an export holds them: the history with the runs of all its volumes. */
export async function storedSaves(): Promise<Record<string, Stored>> {
  const stored = await readAll();
  const find = (key: string): Stored => [stored.get(key), stored.get(`${key}:spare`)].find((copy) => copy?.state) ?? {};
  const saves: Record<string, Stored> = {};
  for (const key of MODES) {
    const { format, state } = find(key);
    if (key === 'history' && state?.volumes) {
      const parts = [...state.volumes.map((id) => find(`volume:${id}`).state), state];
      saves[key] = { format: 1, state: { runs: parts.flatMap((part) => part?.runs ?? []) } };
    } else if (state) {
      saves[key] = { format, state };
    }
  }
  return saves;
}

/** Downloads an ordinary export file. False where no save can be read. */
export async function rescueSaves(): Promise<boolean> {
  const saves = await storedSaves().catch(() => ({}));
  if (!Object.keys(saves).length) return false;
  const file = JSON.stringify({ app: APP, format: EXPORT_FORMAT, exportedAt: new Date(), saves });
  const href = URL.createObjectURL(new Blob([file], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${APP}.json` }).click();
  return true;
}
