import type { Database, Put } from './database.ts';
import { type EarlierSave, earlierSave, keep } from './earlier.ts';
import { decode, encode, type Format, fieldsOf, isCount, isNewer, randomName, type Save } from './format.ts';
import { keysOf } from './keys.ts';

/** Which save this is. Revisions say which is newer, but only within one line. */
export interface Stamp {
  /** Drawn anew for a save written into an empty place, as after a wipe, where revisions start again. */
  readonly line?: unknown;
  readonly revision: number;
}

export type Found<State> =
  | {
      readonly kind: 'good';
      readonly state: State;
      readonly stamp: Stamp;
      /** Written by this tab, though it may have given up waiting for the write. */
      readonly ours: boolean;
      /** The save was damaged, and this is its spare. */
      readonly mended: boolean;
    }
  | { readonly kind: 'empty' | 'newer' | 'lost' };

/** One mode's place in the database: its save, and a spare copy written with it. */
export interface Slot<State> {
  /** `unkept` is a damaged save that storage would not take among the earlier ones. */
  read(): Promise<Found<State> & { readonly unkept?: EarlierSave | undefined }>;
  /**
   * Writes the state, and in the same stroke keeps those that it has put out of play.
   * Gives the new stamp, or nothing where another tab has written since `known`.
   */
  write(state: State, known: Stamp, outgoing: readonly EarlierSave[]): Promise<Stamp | undefined>;
}

/** Stands in for a damaged save that had no spare, so that a reload asks again. */
export const LOST = 'lost';

export function stampOf(copy: unknown): Stamp {
  const { line, revision } = fieldsOf(copy);
  return { line, revision: isCount(revision) ? revision : 0 };
}

/** The stamp for a save that takes the place of these copies. */
export function nextStamp(copies: readonly unknown[], known = 0): Stamp {
  const stamps = copies.map(stampOf).filter(({ revision }) => revision);
  return {
    line: stamps[0] ? stamps[0].line : randomName(),
    revision: Math.max(known, ...stamps.map(({ revision }) => revision)) + 1,
  };
}

export function putSave(put: Put, key: string, save: Save, stamp: Stamp, writer?: number): void {
  for (const place of keysOf(key)) put(place, { ...save, ...stamp, writer });
}

export function openSlot<State>(database: Database, format: Format<State>, tab: number): Slot<State> {
  const { key } = format;
  const keys = keysOf(key);

  function find([save, spare]: unknown[]): Found<State> {
    if (isNewer(format, save) || isNewer(format, spare)) return { kind: 'newer' };
    for (const copy of stampOf(spare).revision > stampOf(save).revision ? [spare, save] : [save, spare]) {
      const decoded = decode(format, copy);
      const stamp = stampOf(copy);
      if (decoded.kind === 'good' && stamp.revision) {
        return { ...decoded, stamp, ours: fieldsOf(copy).writer === tab, mended: copy !== save };
      }
    }
    return { kind: save === undefined && spare === undefined ? 'empty' : 'lost' };
  }

  function needsMending(found: Found<State>, save: unknown): boolean {
    return found.kind === 'good' ? found.mended : found.kind === 'lost' && save !== LOST;
  }

  function damageIn([save, spare]: unknown[], found: Found<State>): EarlierSave | undefined {
    const damaged = save === undefined && found.kind === 'lost' ? spare : save;
    return damaged === undefined ? undefined : earlierSave(key, damaged, 'damaged');
  }

  function mend(copies: unknown[], put: Put): Found<State> {
    const found = find(copies);
    if (needsMending(found, copies[0])) {
      const damaged = damageIn(copies, found);
      if (damaged) keep(put, damaged);
      put(key, found.kind === 'good' ? copies[1] : LOST);
    }
    return found;
  }

  return {
    async read() {
      const copies = await database.read(keys);
      const found = find(copies);
      if (!needsMending(found, copies[0])) return found;
      // A full disk can't be mended, but its spare can still be played.
      return database.change(keys, mend).catch(() => ({ ...found, unkept: damageIn(copies, found) }));
    },

    write: (state, known, outgoing) =>
      database.change(keys, (copies, put) => {
        const hasMoved = ({ line, revision }: Stamp): boolean => line !== known.line || revision > known.revision;
        // Only a save that has moved is worth the time that it takes to validate.
        if (copies.some((copy) => hasMoved(stampOf(copy)) || isNewer(format, copy))) {
          const found = find(copies);
          if (found.kind === 'newer' || (found.kind === 'good' && hasMoved(found.stamp) && !found.ours)) return;
        }
        const stamp = nextStamp(copies, known.revision);
        for (const entry of outgoing) keep(put, entry);
        putSave(put, key, encode(format, state), stamp, tab);
        return stamp;
      }),
  };
}
