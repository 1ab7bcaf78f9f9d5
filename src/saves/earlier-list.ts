import { type Database, PATIENTLY, type Put } from './database.ts';
import { type Cause, EARLIER, LABELS, type Label, volumesOf } from './earlier.ts';
import { fieldsOf } from './format.ts';
import { keysOf, keysOfVolume } from './keys.ts';

/** Holds the way back from the last import. */
export const WAY_BACK = 'way-back';

export interface WayBack {
  /** For each mode that was replaced, the id of its earlier save, or null where it had not been played. */
  readonly ids: Readonly<Record<string, string | null>>;
  readonly undone: boolean;
}

const CAUSES: readonly unknown[] = ['imported', 'restored', 'abandoned', 'clashed', 'damaged'] satisfies Cause[];

/** Whatever stands as a label is one, if only a damaged one. */
export function labelOf(id: string, stored: unknown): Label {
  const { key, cause, keptAt, place, volumes } = fieldsOf(stored);
  return {
    id,
    key: String(key),
    cause: CAUSES.includes(cause) ? (cause as Cause) : 'unknown',
    keptAt: typeof keptAt === 'number' && !Number.isNaN(new Date(keptAt).getTime()) ? keptAt : null,
    place: Number(place) || 0,
    volumes: Array.isArray(volumes) ? volumes : [],
  };
}

function labelsIn(stored: unknown): Label[] {
  return [...(stored as Map<string, unknown>)].map(([id, label]) => labelOf(id, label));
}

export async function readLabels(database: Database): Promise<{ labels: Label[]; wayBack: unknown }> {
  const [labels, wayBack] = await database.read([{ prefix: LABELS }, WAY_BACK]);
  return { labels: labelsIn(labels), wayBack };
}

/** None once one of its saves has been restored or deleted. */
export function stillOpen(wayBack: unknown, labels: readonly Label[]): WayBack | undefined {
  const ids = Object.values(fieldsOf(fieldsOf(wayBack).ids));
  const isWhole = ids.length && ids.every((id) => id === null || labels.some((label) => label.id === id));
  return isWhole ? (wayBack as WayBack) : undefined;
}

export function remove(put: Put, id: string): void {
  for (const prefix of [LABELS, EARLIER]) put(prefix + id, undefined);
}

/** Deletes those of these volumes that no history names, in play or earlier. */
export async function dropVolumes(database: Database, names: readonly string[], withEarlier?: string): Promise<void> {
  const histories = names.length ? [{ prefix: LABELS }, ...keysOf('history')] : [];
  await database.change(
    histories,
    ([labels = new Map(), ...inPlay], put) => {
      const others = labelsIn(labels).filter(({ id }) => id !== withEarlier);
      const needed = new Set([...inPlay.flatMap(volumesOf), ...others.flatMap(({ volumes }) => volumes)]);
      for (const key of names.filter((name) => !needed.has(name)).flatMap(keysOfVolume)) put(key, undefined);
      if (withEarlier) remove(put, withEarlier);
    },
    PATIENTLY,
  );
}

/** It writes nothing, so it works on a full disk. A history's volumes go with it. */
export function deleteEarlier(database: Database, { id, volumes }: Label): Promise<void> {
  return dropVolumes(database, volumes, id);
}
