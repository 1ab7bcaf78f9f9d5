import { type Database, PATIENTLY } from './database.ts';
import { type EarlierSave, earlierSave, keep, LABELS } from './earlier.ts';
import { remove, WAY_BACK } from './earlier-list.ts';
import { decode, encode, type Format, isNewer } from './format.ts';
import { keysOf } from './keys.ts';
import { LOST, nextStamp, putSave } from './slot.ts';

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

/**
 * Replaces several saves at once, or none, and in the same stroke adds the outgoing ones to the earlier saves, with
 * any that an import has `brought`. However long that takes, the answer is what was stored.
 */
export function replaceSaves(
  database: Database,
  occasion: Occasion,
  replacements: readonly Replacement[],
  brought: readonly EarlierSave[],
): Promise<'done' | 'newerHere' | 'gone'> {
  const keys = replacements.flatMap(({ format, from }) => [LABELS + (from ?? ''), ...keysOf(format.key)]);
  return database.change(
    keys,
    (stored, put) => {
      const places = replacements.map((each, index) => {
        const [label, ...copies] = stored.slice(index * 3, index * 3 + 3);
        return { ...each, label, copies };
      });
      if (places.some(({ format, copies }) => copies.some((copy) => isNewer(format, copy)))) return 'newerHere';
      if (places.some(({ from, label }) => from && label === undefined)) return 'gone';

      const ids: Record<string, string | null> = {};
      for (const { format, state, from, copies, isPlayed } of places) {
        const [save] = copies;
        const outgoing = decode(format, save);
        const isWorthKeeping =
          outgoing.kind === 'good' ? isPlayed(outgoing.state) : save !== undefined && save !== LOST;
        const entry = earlierSave(format.key, save, occasion === 'import' ? 'imported' : 'restored');
        if (from) remove(put, from);
        if (isWorthKeeping) keep(put, entry);
        ids[format.key] = isWorthKeeping ? entry.id : null;
        putSave(put, format.key, encode(format, state), nextStamp(copies));
      }
      for (const entry of brought) keep(put, entry);
      if (places.length) put(WAY_BACK, occasion === 'restore' ? undefined : { ids, undone: occasion === 'undo' });
      return 'done';
    },
    PATIENTLY,
  );
}
