import type { Engine } from '../engine/engine.ts';
import { readEarlier } from '../saves/earlier-list.ts';
import { writeExport } from '../saves/export-file.ts';
import { type Imported, type ImportResult, MAX_IMPORT_BYTES, readExport } from '../saves/import-file.ts';
import { type Occasion, type Replacement, replaceSaves } from '../saves/replace.ts';
import { refuse } from '../sim/outcome.ts';
import type { History } from '../sim/ten-day/history.ts';
import { isSame, PORTABLES, type Portable } from './portable.ts';
import { fileFinished } from './replay.ts';
import { historyMode } from './ten-day.ts';

export type { Imported, ImportResult } from '../saves/import-file.ts';

export type ReplaceResult = 'done' | 'newerHere' | 'gone' | 'storage';

export interface Exported {
  readonly text: string;
  readonly isBlank: boolean;
  /** False where some of the history could not be read. */
  readonly isWhole: boolean;
}

export interface Incoming {
  readonly portable: Portable;
  readonly state: unknown;
  /** The id of the earlier save that this is. */
  readonly from?: string | undefined;
}

const FORMATS = PORTABLES.map(({ mode }) => mode.format);

function openAll(engine: Engine): Promise<boolean> {
  for (const { mode } of PORTABLES) engine.open(mode);
  return engine.saveAll();
}

/** Takes the states from the running games, so that it works when storage doesn't. */
export async function exportAll(engine: Engine, now: Date): Promise<Exported> {
  await openAll(engine);
  const saves: Record<string, unknown> = {};
  let isWhole = true;
  for (const { mode, isPlayed, pack } of PORTABLES) {
    const { key, status, state } = engine.open(mode);
    if (status.peek() === 'newer') saves[key] = (await engine.database.read([key]))[0];
    if (status.peek() !== 'ready' || !isPlayed(state.peek())) continue;
    const packed = await pack(engine, state.peek());
    saves[key] = packed.save;
    isWhole &&= packed.isWhole;
  }
  return { text: writeExport(saves, now), isBlank: !Object.keys(saves).length, isWhole };
}

export function inspectText(text: string): ImportResult {
  const result = readExport(text, FORMATS);
  const history = result.ok ? (result.states.get(historyMode.format.key) as History | undefined) : undefined;
  // Volumes stay behind in the browser that bound them.
  return history?.volumes.length ? refuse('damaged') : result;
}

export async function inspectFile(file: Blob): Promise<ImportResult> {
  if (file.size > MAX_IMPORT_BYTES) return refuse('tooLarge');
  const reader = new FileReader();
  // Unlike `file.text()`, this honours a byte-order mark.
  reader.readAsText(file);
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }));
  return inspectText(reader.result as string);
}

/** The one way that a save in play is replaced from outside its game. */
export async function replace(
  engine: Engine,
  occasion: Occasion,
  gather: () => Promise<readonly Incoming[]>,
): Promise<ReplaceResult> {
  if (!(await openAll(engine))) return 'storage';
  try {
    await readEarlier(engine.database);
    const replacements = (await gather()).map(
      ({ portable: { mode, isPlayed }, state, from }): Replacement => ({ format: mode.format, isPlayed, state, from }),
    );
    if (!replacements.length) return 'done';
    // Riwayat lists a run that has ended while it is still on its board, so it mustn't leave with the board.
    if (occasion !== 'undo') await fileFinished(engine);
    const result = await replaceSaves(engine.database, replacements, occasion);
    for (const { format } of replacements) engine.tabs.tell(format.key);
    await engine.saveAll();
    return result;
  } catch {
    return 'storage';
  }
}

export function importAll(engine: Engine, { states }: Imported): Promise<ReplaceResult> {
  return replace(engine, 'import', async () => {
    const incoming: Incoming[] = [];
    for (const portable of PORTABLES) {
      const { key, status, state } = engine.open(portable.mode);
      if (!states.has(key)) continue;
      const [here, there] = await Promise.all([state.peek(), states.get(key)].map((one) => portable.pack(engine, one)));
      // What is already here is left alone, so importing a file twice doesn't move the way back.
      if (status.peek() === 'ready' && isSame(here, there)) continue;
      incoming.push({ portable, state: await portable.unpack(engine, states.get(key)) });
    }
    return incoming;
  });
}
