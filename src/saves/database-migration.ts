// Earlier releases kept all their earlier saves under one key, or before that under two. This gives each its own.
//
// It is no IndexedDB upgrade. That would wait for every frozen tab of the old release, and on a full disk would leave
// the database closed. Here the game plays on either way, and what such a tab still keeps moves in at the next launch.
import { type Database, PATIENTLY } from './database.ts';
import { type EarlierSave, earlierSave, keep } from './earlier.ts';
import { labelOf, WAY_BACK, type WayBack } from './earlier-list.ts';
import { fieldsOf } from './format.ts';
import { stampOf } from './slot.ts';

const OLD_KEYS = ['set-aside', 'replaced', 'earlier'];

export interface Unmoved {
  readonly saves: readonly EarlierSave[];
  readonly wayBack?: WayBack;
}

const listOf = (stored: unknown): unknown[] => [stored ?? []].flat();

/** What the last import replaced, as entries of the later list and a way back. Each is known by its mode. */
function fromReplaced(replaced: unknown): { entries: unknown[]; wayBack: WayBack } {
  const undone = fieldsOf(replaced).undone === true;
  const entries: unknown[] = [];
  const ids: Record<string, string | null> = {};
  for (const [key, save] of Object.entries(fieldsOf(fieldsOf(replaced).saves))) {
    // One with no revision stood in for a mode that had never been saved.
    ids[key] = stampOf(save).revision ? key : null;
    if (ids[key]) entries.push({ id: key, key, save, cause: undone ? 'restored' : 'imported' });
  }
  return { entries, wayBack: { ids, undone } };
}

function convert([setAside, replaced, earlier, storedWayBack]: unknown[]): Unmoved {
  const lastImport = replaced === undefined ? undefined : fromReplaced(replaced);
  const newIds = new Map<unknown, string>();
  const saves = [...listOf(setAside), ...listOf(lastImport?.entries), ...listOf(earlier)].map((entry, place) => {
    const { id, save = entry } = fieldsOf(entry);
    const { key, cause, keptAt } = labelOf('', entry);
    const moved = { ...earlierSave(key, save, cause), keptAt, place };
    newIds.set(id, moved.id);
    return moved;
  });
  const { ids: oldIds, undone } = fieldsOf(lastImport?.wayBack ?? storedWayBack);
  const ids: Record<string, string | null> = {};
  for (const [key, id] of Object.entries(fieldsOf(oldIds))) ids[key] = newIds.get(id) ?? (id as string | null);
  return { saves, wayBack: { ids, undone: undone === true } };
}

const migrated = new WeakSet<Database>();

/**
 * Moves everything, but for a save that is being deleted, in one transaction. Where the disk has no room for that,
 * nothing changes, and it gives what is still to move, which can be listed and downloaded meanwhile.
 */
export async function migrate(database: Database, deleting?: string): Promise<Unmoved> {
  if (migrated.has(database)) return { saves: [] };
  let unmoved: Unmoved | undefined;
  try {
    await database.change(
      [...OLD_KEYS, WAY_BACK],
      (stored, put) => {
        if (OLD_KEYS.every((_, at) => stored[at] === undefined)) return;
        unmoved = convert(stored);
        for (const key of OLD_KEYS) put(key, undefined);
        for (const save of unmoved.saves) if (save.id !== deleting) keep(put, save);
        put(WAY_BACK, unmoved.wayBack);
      },
      PATIENTLY,
    );
  } catch (error) {
    if (unmoved) return unmoved;
    throw error;
  }
  migrated.add(database);
  return { saves: [] };
}
