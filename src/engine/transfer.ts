import { type Saves, writeExport } from '../saves/export-file.ts';
import { decode, encode, fieldsOf } from '../saves/format.ts';
import { decodeText, type Imported, type ImportResult, MAX_IMPORT_BYTES, readExport } from '../saves/import-file.ts';
import { readReplaced, replaceSaves } from '../saves/replace.ts';
import { SET_ASIDE } from '../saves/set-aside.ts';
import { refuse } from '../sim/outcome.ts';
import { careerMode } from './career.ts';
import { challengeMode } from './challenge.ts';
import type { Engine } from './engine.ts';
import type { Mode } from './game.ts';
import { replayMode } from './replay.ts';
import { historyMode, tenDayMode } from './ten-day.ts';

export type { Imported, ImportRefusal, ImportResult } from '../saves/import-file.ts';

export type ReplaceResult = 'done' | 'newerHere' | 'storage';

type AnyMode = Mode<unknown, never, unknown>;

/** Every mode that an export carries. */
export const MODES: readonly AnyMode[] = [tenDayMode, historyMode, replayMode, challengeMode, careerMode];
const FORMATS = MODES.map((mode) => mode.format);

/** Takes the states from the running games, so that it works when storage doesn't. */
export async function exportAll(engine: Engine, now: Date): Promise<string> {
  const games = MODES.map((mode) => ({ mode, game: engine.open(mode) }));
  await engine.saveAll();
  const saves: Record<string, unknown> = {};
  for (const { mode, game } of games) {
    const status = game.status.peek();
    if (status === 'newer') saves[game.key] = (await engine.database.read([game.key]))[0];
    // An unplayed mode is left out, so that importing the file can't blank a played one.
    else if (status === 'ready' && game.hasProgress()) saves[game.key] = encode(mode.format, game.state.peek());
  }
  return writeExport(saves, now);
}

export function isBlank(exported: string): boolean {
  return !Object.keys(JSON.parse(exported).saves).length;
}

/** Each save that was set aside, as an export of its own. */
export async function exportSetAside(engine: Engine, now: Date): Promise<{ key: string; text: string }[]> {
  const [entries = []] = await engine.database.read([SET_ASIDE]).catch(() => []);
  return [entries].flat().map((entry) => {
    const key = String(fieldsOf(entry).key);
    return { key, text: writeExport({ [key]: fieldsOf(entry).save ?? entry }, now) };
  });
}

export function inspectText(text: string): ImportResult {
  return readExport(text, FORMATS);
}

export async function inspectFile(file: Blob): Promise<ImportResult> {
  if (file.size > MAX_IMPORT_BYTES) return refuse('tooLarge');
  return inspectText(decodeText(new Uint8Array(await new Response(file).arrayBuffer())));
}

export function stateIn<State>(imported: Imported, mode: Mode<State, never, unknown>): State | undefined {
  return imported.states.get(mode.format.key) as State | undefined;
}

async function replace(engine: Engine, states: ReadonlyMap<string, unknown>, undone: boolean): Promise<ReplaceResult> {
  const modes = MODES.filter((mode) => states.has(mode.format.key));
  for (const mode of modes) engine.open(mode);
  if (!(await engine.saveAll())) return 'storage';
  const replacements = modes.map((mode) => ({
    format: mode.format,
    state: states.get(mode.format.key),
    shown: engine.open(mode).state.peek(),
  }));
  try {
    if (!(await replaceSaves(engine.database, replacements, undone))) return 'newerHere';
  } catch {
    return 'storage';
  }
  for (const key of states.keys()) engine.tabs.tell(key);
  await engine.saveAll();
  return 'done';
}

export function importAll(engine: Engine, imported: Imported): Promise<ReplaceResult> {
  return replace(engine, imported.states, false);
}

/** The way back from the last import. Taking it is a swap, so it can be taken back in turn. */
export interface WayBack {
  readonly undone: boolean;
  take(): Promise<ReplaceResult>;
}

function statesOf(saves: Saves): Map<string, unknown> {
  const states = new Map<string, unknown>();
  for (const format of FORMATS) {
    const decoded = decode(format, saves[format.key]);
    if (decoded.kind === 'good') states.set(format.key, decoded.state);
  }
  return states;
}

export async function findWayBack(engine: Engine): Promise<WayBack | undefined> {
  const replaced = await readReplaced(engine.database).catch(() => undefined);
  const states = statesOf(replaced?.saves ?? {});
  if (!replaced || !states.size) return undefined;
  return {
    undone: replaced.undone,
    take: () => replace(engine, states, !replaced.undone),
  };
}
