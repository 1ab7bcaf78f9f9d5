import type { Engine } from '../engine/engine.ts';
import { type Saves, writeExport } from '../saves/export-file.ts';
import { fieldsOf } from '../saves/format.ts';
import { openAll, PORTABLES, type Portable } from './portable.ts';

export interface Exported {
  readonly text: string;
  /** The keys of the modes in it. */
  readonly holds: readonly string[];
  /** The keys of the modes whose stored save could not be read, or only in part. */
  readonly lacks: readonly string[];
  /** How many earlier saves it carries, since storage would not take them. */
  readonly unkept: number;
}

async function saveOf(engine: Engine, portable: Portable): Promise<{ save?: unknown; isWhole: boolean }> {
  const game = engine.open(portable.mode);
  if (game.status.peek() === 'newer') {
    const [save] = await engine.database.read([game.key]).catch(() => []);
    return { save, isWhole: !!save };
  }
  if (game.status.peek() !== 'ready') return { isWhole: false };
  const state = game.state.peek();
  const packed = portable.isPlayed(state) ? await portable.pack(engine, state) : { isWhole: true };
  // A game that began from memory knows nothing of what may be stored.
  return { ...packed, isWhole: packed.isWhole && game.hasRead() };
}

/** Takes the states from the running games, so that it works when storage doesn't. */
export async function exportAll(engine: Engine, now: Date): Promise<Exported> {
  await openAll(engine);
  const saves: Record<string, unknown> = {};
  const lacks: string[] = [];
  const earlier: Saves[] = [];
  for (const portable of PORTABLES) {
    const { key, unkept } = engine.open(portable.mode);
    const { save, isWhole } = await saveOf(engine, portable);
    if (save) saves[key] = save;
    if (!isWhole) lacks.push(key);
    // A damaged one is still in storage, and would make the whole file unreadable.
    for (const entry of unkept.peek().filter(({ cause }) => cause !== 'damaged')) {
      earlier.push({ [key]: (await portable.pack(engine, fieldsOf(entry.save).state)).save });
    }
  }
  const extras = { lacks: lacks.length ? lacks : undefined, earlier: earlier.length ? earlier : undefined };
  return { text: writeExport(saves, now, extras), holds: Object.keys(saves), lacks, unkept: earlier.length };
}
