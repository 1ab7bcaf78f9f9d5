import type { Engine } from '../engine/engine.ts';
import { migrate } from '../saves/database-migration.ts';
import { EARLIER, type EarlierSave, type Label } from '../saves/earlier.ts';
import { deleteEarlier, readLabels, stillOpen, type WayBack } from '../saves/earlier-list.ts';
import { writeExport } from '../saves/export-file.ts';
import { decode } from '../saves/format.ts';
import { portableOf } from './portable.ts';
import { type Incoming, type ReplaceResult, replace } from './transfer.ts';

interface Contents {
  readonly save: unknown;
  /** None where the save is damaged, or from a newer version. It can then only be downloaded. */
  readonly state: unknown;
}

export interface Earlier extends EarlierSave, Contents {
  /** False while it is only in this tab's memory, since storage won't take it. */
  readonly isStored: boolean;
}

export interface OpenWayBack extends WayBack {
  readonly saves: readonly Earlier[];
}

export interface EarlierList {
  /** Any that are not stored, and then the newest: as many as were asked for. */
  readonly saves: readonly Earlier[];
  /** Of all that there are. */
  readonly ids: readonly string[];
  readonly wayBack: OpenWayBack | undefined;
  /** False where storage could not be read, so that there may be more. */
  readonly isWhole: boolean;
}

/** What lies under an id never changes, so each tab opens it once. */
const opened = new WeakMap<Engine, Map<string, Contents>>();

async function contentsOf(engine: Engine, entry: Label | EarlierSave): Promise<Contents> {
  const known = opened.get(engine) ?? new Map<string, Contents>();
  opened.set(engine, known);
  const already = known.get(entry.id);
  if (already) return already;
  const [save] = 'save' in entry ? [entry.save] : await engine.database.read([EARLIER + entry.id]);
  const portable = portableOf(entry.key);
  const decoded = portable && decode(portable.mode.format, save);
  const contents = { save, state: decoded?.kind === 'good' ? decoded.state : undefined };
  // Another tab may have just taken it out, and may put it back.
  if (save !== undefined) known.set(entry.id, contents);
  return contents;
}

function newestFirst(labels: readonly Label[]): Label[] {
  const once = new Map(labels.map((label) => [label.id, label]));
  return [...once.values()].sort((a, b) => (b.keptAt ?? 0) - (a.keptAt ?? 0) || (b.place ?? 0) - (a.place ?? 0));
}

async function list(engine: Engine, count: number, stored: readonly Label[], way?: unknown): Promise<EarlierList> {
  const kept = newestFirst(stored);
  const unkept = engine.games.peek().flatMap((game) => game.unkept.peek());
  // Those at risk come first, where they can't be missed.
  const labels = [...newestFirst(unkept).filter(({ id }) => !kept.some((label) => label.id === id)), ...kept];
  async function open(wanted: readonly Label[]): Promise<Earlier[]> {
    const saves: Earlier[] = [];
    // One at a time, so that no single read outlasts the database's patience.
    for (const label of wanted) {
      saves.push({ ...label, ...(await contentsOf(engine, label)), isStored: stored.includes(label) });
    }
    return saves;
  }
  const wayBack = stillOpen(way, stored);
  return {
    saves: await open(labels.slice(0, count)),
    ids: labels.map(({ id }) => id),
    wayBack: wayBack && { ...wayBack, saves: await open(labels.filter(({ id, key }) => wayBack.ids[key] === id)) },
    isWhole: true,
  };
}

export async function listEarlier(engine: Engine, count = Infinity): Promise<EarlierList> {
  try {
    const unmoved = await migrate(engine.database);
    const { labels, wayBack } = await readLabels(engine.database);
    return await list(engine, count, [...unmoved.saves, ...labels], unmoved.wayBack ?? wayBack);
  } catch {
    return { ...(await list(engine, count, [])), isWhole: false };
  }
}

function incoming(key: string, state: unknown, from?: string): Incoming[] {
  const portable = portableOf(key);
  return portable && state ? [{ portable, state, from }] : [];
}

/** It changes places with the save in play. */
export function restore(engine: Engine, { key, state, id }: Earlier): Promise<ReplaceResult> {
  return replace(engine, 'restore', async () => ({ incoming: incoming(key, state, id) }));
}

/** Undoes the last import, or else redoes it. Either is a swap, so it can be taken back in turn. */
export function takeWayBack(engine: Engine, { ids, undone, saves }: OpenWayBack): Promise<ReplaceResult> {
  return replace(engine, undone ? 'import' : 'undo', async () => ({
    incoming: Object.entries(ids).flatMap(([key, id]) =>
      id === null
        ? incoming(key, portableOf(key)?.mode.start(engine.newSeed()))
        : incoming(key, saves.find((save) => save.id === id)?.state, id),
    ),
  }));
}

/** As an export of its own. `isWhole` is false for a history with a volume that can't be read. */
export async function exportEarlier(
  engine: Engine,
  { key, save, state }: Earlier,
  now: Date,
): Promise<{ text: string; isWhole: boolean }> {
  const packed = (state ? await portableOf(key)?.pack(engine, state) : undefined) ?? { save, isWhole: true };
  const { isWhole } = packed;
  return { text: writeExport({ [key]: packed.save }, now, { lacks: isWhole ? undefined : [key] }), isWhole };
}

export async function discard(engine: Engine, entry: Earlier): Promise<ReplaceResult> {
  try {
    const unmoved = await migrate(engine.database, entry.id);
    if (unmoved.saves.some(({ id }) => id === entry.id)) return 'storage';
    const needed = unmoved.saves.flatMap(({ volumes }) => volumes);
    await deleteEarlier(engine.database, { ...entry, volumes: entry.volumes.filter((name) => !needed.includes(name)) });
  } catch {
    return 'storage';
  }
  opened.get(engine)?.delete(entry.id);
  engine.tabs.tell(EARLIER);
  return 'done';
}
