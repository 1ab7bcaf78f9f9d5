import type { Engine } from '../engine/engine.ts';
import { migrate } from '../saves/database-migration.ts';
import { EARLIER, earlierSave, volumesOf } from '../saves/earlier.ts';
import { dropVolumes } from '../saves/earlier-list.ts';
import { encode } from '../saves/format.ts';
import { type Imported, type ImportResult, MAX_IMPORT_BYTES, readExport, type States } from '../saves/import-file.ts';
import { isSame } from '../saves/json.ts';
import { type Occasion, replaceSaves } from '../saves/replace.ts';
import { refuse } from '../sim/outcome.ts';
import { openAll, PORTABLES, type Portable, portableOf } from './portable.ts';
import { fileFinished } from './replay.ts';

export type { Imported, ImportResult } from '../saves/import-file.ts';

/** Anything but `done` means that nothing was changed. */
export type ReplaceResult = 'done' | 'same' | 'newerHere' | 'gone' | 'storage';

export interface Incoming {
  readonly portable: Portable;
  readonly state: unknown;
  /** The id of the earlier save that this is. */
  readonly from?: string | undefined;
}

const FORMATS = PORTABLES.map(({ mode }) => mode.format);

/** Some releases exported a mode in which only a field had been touched. It must displace nothing. */
function played(states: States): States {
  return new Map([...states].filter(([key, state]) => portableOf(key)?.isPlayed(state)));
}

export function inspectText(text: string): ImportResult {
  const result = readExport(text, FORMATS);
  if (!result.ok) return result;
  const all = [result.states, ...result.earlier].flatMap((states) => [...states.values()]);
  // Volumes stay behind in the browser that bound them.
  if (all.some((state) => volumesOf({ state }).length)) return refuse('damaged');
  const states = played(result.states);
  return states.size || result.earlier.length ? { ...result, states } : refuse('empty');
}

export async function inspectFile(file: Blob): Promise<ImportResult> {
  if (file.size > MAX_IMPORT_BYTES) return refuse('tooLarge');
  const reader = new FileReader();
  // Unlike `file.text()`, this honours a byte-order mark.
  reader.readAsText(file);
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }));
  return inspectText(reader.result as string);
}

/** The one way that a save in play is replaced from outside its game. `gather` may also bring earlier saves. */
export async function replace(
  engine: Engine,
  occasion: Occasion,
  gather: () => Promise<{ incoming: readonly Incoming[]; brought?: readonly Incoming[] }>,
): Promise<ReplaceResult> {
  if (!(await openAll(engine))) return 'storage';
  try {
    if ((await migrate(engine.database)).saves.length) return 'storage';
    const { incoming, brought = [] } = await gather();
    if (!incoming.length && !brought.length) return 'same';
    // Riwayat lists a run that has ended while it is still on its board, so it mustn't leave with the board.
    if (occasion !== 'undo') await fileFinished(engine);
    const result = await replaceSaves(
      engine.database,
      occasion,
      incoming.map(({ portable: { mode, isPlayed }, state, from }) => ({ format: mode.format, isPlayed, state, from })),
      brought.map(({ portable: { mode }, state }) =>
        earlierSave(mode.format.key, encode(mode.format, state), 'abandoned'),
      ),
    );
    for (const key of [EARLIER, ...incoming.map(({ portable }) => portable.mode.format.key)]) engine.tabs.tell(key);
    await engine.saveAll();
    return result;
  } catch {
    return 'storage';
  }
}

/** What is already here is left alone, so importing a file twice doesn't move the way back. */
async function isHere(engine: Engine, portable: Portable, there: unknown): Promise<boolean> {
  const { status, state, hasRead } = engine.open(portable.mode);
  const [one, other] = await Promise.all([state.peek(), there].map((each) => portable.pack(engine, each)));
  return status.peek() === 'ready' && hasRead() && isSame(one, other);
}

export async function importAll(engine: Engine, { states, earlier }: Imported): Promise<ReplaceResult> {
  const incoming: Incoming[] = [];
  const brought: Incoming[] = [];
  const result = await replace(engine, 'import', async () => {
    for (const portable of PORTABLES) {
      const { key } = portable.mode.format;
      const unpack = async (from: States): Promise<Incoming> => ({
        portable,
        state: await portable.unpack(engine, from.get(key)),
      });
      if (states.has(key) && !(await isHere(engine, portable, states.get(key)))) incoming.push(await unpack(states));
      for (const left of earlier) if (left.has(key)) brought.push(await unpack(left));
    }
    return { incoming, brought };
  });
  // On a disk that is nearly full, volumes that nothing names would take the last of the room.
  const volumes = [...incoming, ...brought].flatMap(volumesOf);
  if (result !== 'done' && volumes.length) await dropVolumes(engine.database, volumes).catch(() => {});
  return result;
}
