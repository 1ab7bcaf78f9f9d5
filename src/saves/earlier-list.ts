import type { Database, Put } from './database.ts';
import { type Cause, EARLIER, type EarlierSave, earlierSave } from './earlier.ts';
import { fieldsOf } from './format.ts';
import { stampOf } from './slot.ts';
import { keysOfVolume } from './volumes.ts';

/** Holds the way back from the last import. */
export const WAY_BACK = 'way-back';

export interface WayBack {
  /** For each mode that was replaced, the id of its earlier save, or null where it had not been played. */
  readonly ids: Readonly<Record<string, string | null>>;
  readonly undone: boolean;
}

export interface EarlierSaves {
  readonly saves: readonly EarlierSave[];
  /** None once one of its saves has been restored or deleted. */
  readonly wayBack: WayBack | undefined;
}

/** Where earlier releases kept the same things. A tab of one may write them at any time. */
const SET_ASIDE = 'set-aside';
const REPLACED = 'replaced';

function undated(key: unknown, save: unknown, cause: Cause): EarlierSave {
  return { ...earlierSave(String(key), save, cause), keptAt: null };
}

const CAUSES: readonly Cause[] = ['imported', 'restored', 'abandoned', 'clashed', 'damaged', 'unknown'];

function isEarlierSave(entry: unknown): entry is EarlierSave {
  const { id, key, cause, keptAt } = fieldsOf(entry);
  const isDated = keptAt === null || (typeof keptAt === 'number' && !Number.isNaN(new Date(keptAt).getTime()));
  return typeof id === 'string' && typeof key === 'string' && CAUSES.includes(cause as Cause) && isDated;
}

/** Whatever stands in the list is an entry, if only a damaged one. */
export function entriesOf(stored: unknown): EarlierSave[] {
  return [stored ?? []].flat().map((entry) => {
    const { key, save = entry } = fieldsOf(entry);
    return isEarlierSave(entry) ? entry : undated(key, save, 'unknown');
  });
}

function fromReplaced(replaced: unknown): { saves: EarlierSave[]; wayBack: WayBack } {
  const saves: EarlierSave[] = [];
  const ids: Record<string, string | null> = {};
  const undone = fieldsOf(replaced).undone === true;
  for (const [key, save] of Object.entries(fieldsOf(fieldsOf(replaced).saves))) {
    // One with no revision stood in for a mode that had never been saved.
    const entry = stampOf(save).revision ? undated(key, save, undone ? 'restored' : 'imported') : undefined;
    if (entry) saves.push(entry);
    ids[key] = entry?.id ?? null;
  }
  return { saves, wayBack: { ids, undone } };
}

function stillOpen(wayBack: unknown, saves: readonly EarlierSave[]): WayBack | undefined {
  const ids = Object.values(fieldsOf(fieldsOf(wayBack).ids));
  const isWhole = ids.length && ids.every((id) => id === null || saves.some((save) => save.id === id));
  return isWhole ? (wayBack as WayBack) : undefined;
}

function gather([earlier, wayBack, setAside, replaced]: unknown[], put: Put): EarlierSaves {
  const lastImport = replaced === undefined ? undefined : fromReplaced(replaced);
  const saves = [...entriesOf(setAside), ...(lastImport?.saves ?? []), ...entriesOf(earlier)];
  if (saves.some((entry, index) => entry !== fieldsOf(earlier)[index])) put(EARLIER, saves);
  if (setAside !== undefined) put(SET_ASIDE, undefined);
  if (lastImport) {
    put(WAY_BACK, lastImport.wayBack);
    put(REPLACED, undefined);
  }
  return { saves, wayBack: stillOpen(lastImport?.wayBack ?? wayBack, saves) };
}

/** Also moves in what earlier releases kept. */
export function readEarlier(database: Database): Promise<EarlierSaves> {
  const keys = [EARLIER, WAY_BACK, SET_ASIDE, REPLACED];
  // A full disk takes no writes, but its saves can still be downloaded.
  return database.change(keys, gather).catch(async () => gather(await database.read(keys), () => {}));
}

function volumesOf(save: unknown): string[] {
  const { volumes } = fieldsOf(fieldsOf(save).state);
  return Array.isArray(volumes) ? volumes : [];
}

/** A history's volumes go with it, unless another history names them too. */
export function deleteEarlier(database: Database, id: string): Promise<void> {
  return database.change([EARLIER, 'history'], ([earlier, history], put) => {
    const saves = entriesOf(earlier);
    const others = saves.filter((entry) => entry.id !== id);
    const needed = new Set([history, ...others.map(({ save }) => save)].flatMap(volumesOf));
    const spare = volumesOf(saves.find((entry) => entry.id === id)?.save).filter((name) => !needed.has(name));
    for (const key of spare.flatMap(keysOfVolume)) put(key, undefined);
    put(EARLIER, others);
  });
}
