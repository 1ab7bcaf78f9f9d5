import type { Database } from './database.ts';
import { EARLIER, earlierSave } from './earlier.ts';
import { entriesOf, WAY_BACK } from './earlier-list.ts';
import { decode, encode, type Format, isNewer } from './format.ts';
import { keysOf, LOST, nextStamp, putSave } from './slot.ts';

export interface Replacement {
  readonly format: Format<unknown>;
  readonly state: unknown;
  /** The earlier save that this is, which then leaves the list. */
  readonly from?: string | undefined;
  /** An outgoing state that was never played is not kept. */
  isPlayed(state: unknown): boolean;
}

/** An import and its undoing are each other's way back. */
export type Occasion = 'import' | 'undo' | 'restore';

/** Replaces several saves at once, or none, and in the same stroke adds the outgoing ones to the earlier saves. */
export function replaceSaves(
  database: Database,
  replacements: readonly Replacement[],
  occasion: Occasion,
): Promise<'done' | 'newerHere' | 'gone'> {
  const keys = replacements.flatMap(({ format }) => keysOf(format.key));
  return database.change([EARLIER, ...keys], ([earlier, ...stored], put) => {
    const places = replacements.map((each, index) => ({ ...each, copies: stored.slice(index * 2, index * 2 + 2) }));
    if (places.some(({ format, copies }) => copies.some((copy) => isNewer(format, copy)))) return 'newerHere';
    const before = entriesOf(earlier);
    if (places.some(({ from }) => from && !before.some(({ id }) => id === from))) return 'gone';

    const after = before.filter(({ id }) => !places.some(({ from }) => from === id));
    const ids: Record<string, string | null> = {};
    for (const { format, state, copies, isPlayed } of places) {
      const [save] = copies;
      const outgoing = decode(format, save);
      const isWorthKeeping = outgoing.kind === 'good' ? isPlayed(outgoing.state) : save !== undefined && save !== LOST;
      const entry = earlierSave(format.key, save, occasion === 'import' ? 'imported' : 'restored');
      if (isWorthKeeping) after.push(entry);
      ids[format.key] = isWorthKeeping ? entry.id : null;
      putSave(put, format.key, encode(format, state), nextStamp(copies));
    }
    put(EARLIER, after);
    put(WAY_BACK, occasion === 'restore' ? undefined : { ids, undone: occasion === 'undo' });
    return 'done';
  });
}
