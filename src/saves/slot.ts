import type { Database, Put } from './database.ts';
import { decode, encode, type Format, fieldsOf, isCount, isNewer, type Save } from './format.ts';
import { SET_ASIDE, setAside } from './set-aside.ts';

export type Found<State> =
  | {
      readonly kind: 'good';
      readonly state: State;
      readonly revision: number;
      /** Written by this tab, though it may have given up waiting for the write. */
      readonly ours: boolean;
      /** The save was damaged, and this is its spare. */
      readonly mended: boolean;
    }
  | { readonly kind: 'empty' | 'newer' | 'lost' };

/** One mode's place in the database: its save, and a spare copy written with it. */
export interface Slot<State> {
  read(): Promise<Found<State>>;
  /** Gives the new revision, or nothing where another tab has written since `revision`. */
  write(state: State, revision: number): Promise<number | undefined>;
  setAside(state: State): Promise<void>;
}

/** Stands in for a save that was set aside with no spare, so that a reload asks again. */
const LOST = 'lost';

export function keysOf(key: string): [save: string, spare: string] {
  return [key, `${key}:spare`];
}

export function revisionOf(copy: unknown): number {
  const { revision } = fieldsOf(copy);
  return isCount(revision) ? revision : 0;
}

export function putSave(put: Put, key: string, save: Save, revision: number, writer?: number): void {
  for (const place of keysOf(key)) put(place, { ...save, revision, writer });
}

export function openSlot<State>(database: Database, format: Format<State>, tab: number): Slot<State> {
  const { key } = format;
  const keys = keysOf(key);

  function find([save, spare]: unknown[]): Found<State> {
    if (isNewer(format, save) || isNewer(format, spare)) return { kind: 'newer' };
    for (const copy of revisionOf(spare) > revisionOf(save) ? [spare, save] : [save, spare]) {
      const decoded = decode(format, copy);
      const revision = revisionOf(copy);
      if (decoded.kind === 'good' && revision) {
        return { ...decoded, revision, ours: fieldsOf(copy).writer === tab, mended: copy !== save };
      }
    }
    return { kind: save === undefined && spare === undefined ? 'empty' : 'lost' };
  }

  function needsMending(found: Found<State>, save: unknown): boolean {
    return found.kind === 'good' ? found.mended : found.kind === 'lost' && save !== LOST;
  }

  function mend([save, spare, alreadyAside]: unknown[], put: Put): Found<State> {
    const found = find([save, spare]);
    if (needsMending(found, save)) {
      const damaged = save === undefined && found.kind === 'lost' ? spare : save;
      if (damaged !== undefined) setAside(put, alreadyAside, key, damaged);
      put(key, found.kind === 'good' ? spare : LOST);
    }
    return found;
  }

  return {
    async read() {
      const copies = await database.read(keys);
      const found = find(copies);
      // A full disk can't be mended, but its spare can still be played.
      return needsMending(found, copies[0]) ? database.change([...keys, SET_ASIDE], mend).catch(() => found) : found;
    },

    write: (state, known) =>
      database.change(keys, (copies, put) => {
        let revision = known;
        // Only a save that has moved is worth the time that it takes to validate.
        if (copies.some((copy) => revisionOf(copy) > known || isNewer(format, copy))) {
          const found = find(copies);
          if (found.kind === 'newer') return undefined;
          if (found.kind === 'good' && found.revision > known) {
            if (!found.ours) return undefined;
            revision = found.revision;
          }
        }
        putSave(put, key, encode(format, state), revision + 1, tab);
        return revision + 1;
      }),

    setAside: (state) =>
      database.change([SET_ASIDE], ([alreadyAside], put) => setAside(put, alreadyAside, key, encode(format, state))),
  };
}
