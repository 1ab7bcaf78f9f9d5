import type { Engine } from '../engine/engine.ts';
import type { EarlierSave } from '../saves/earlier.ts';
import { deleteEarlier, readEarlier, type WayBack } from '../saves/earlier-list.ts';
import { writeExport } from '../saves/export-file.ts';
import { decode } from '../saves/format.ts';
import { portableOf } from './portable.ts';
import { type Incoming, type ReplaceResult, replace } from './transfer.ts';

export type { WayBack };

export interface Earlier extends EarlierSave {
  /** None where the save is damaged, or from a newer version. It can then only be downloaded. */
  readonly state: unknown;
}

export interface EarlierList {
  /** Newest first. */
  readonly saves: readonly Earlier[];
  readonly wayBack: WayBack | undefined;
}

function opened(entry: EarlierSave): Earlier {
  const portable = portableOf(entry.key);
  const decoded = portable && decode(portable.mode.format, entry.save);
  return { ...entry, state: decoded?.kind === 'good' ? decoded.state : undefined };
}

export async function listEarlier(engine: Engine): Promise<EarlierList> {
  const { saves, wayBack } = await readEarlier(engine.database);
  return { saves: saves.map(opened).reverse(), wayBack };
}

function incoming(key: string, state: unknown, from?: string): Incoming[] {
  const portable = portableOf(key);
  return portable && state ? [{ portable, state, from }] : [];
}

/** It changes places with the save in play. */
export function restore(engine: Engine, { key, state, id }: Earlier): Promise<ReplaceResult> {
  return replace(engine, 'restore', async () => incoming(key, state, id));
}

/** Undoes the last import, or else redoes it. Either is a swap, so it can be taken back in turn. */
export function takeWayBack(engine: Engine, saves: readonly Earlier[], wayBack: WayBack): Promise<ReplaceResult> {
  return replace(engine, wayBack.undone ? 'import' : 'undo', async () =>
    Object.entries(wayBack.ids).flatMap(([key, id]) =>
      id === null
        ? incoming(key, portableOf(key)?.mode.start(engine.newSeed()))
        : incoming(key, saves.find((save) => save.id === id)?.state, id),
    ),
  );
}

/** As an export of its own. */
export async function exportEarlier(engine: Engine, { key, save, state }: Earlier, now: Date): Promise<string> {
  const packed = state ? await portableOf(key)?.pack(engine, state) : undefined;
  return writeExport({ [key]: packed?.save ?? save }, now);
}

export function discard(engine: Engine, { id }: Earlier): Promise<ReplaceResult> {
  return deleteEarlier(engine.database, id).then(
    () => 'done',
    () => 'storage',
  );
}
