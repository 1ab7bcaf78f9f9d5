import type { Database } from './database.ts';
import type { Saves } from './export-file.ts';
import { encode, type Format, fieldsOf, isNewer } from './format.ts';
import { keysOf, putSave, revisionOf } from './slot.ts';

/** Holds what the last import replaced, and whether that import has since been undone. */
export const REPLACED = 'replaced';

export interface Replacement {
  readonly format: Format<unknown>;
  readonly state: unknown;
  /** What the mode shows now: the way back, should it have no save of its own. */
  readonly shown: unknown;
}

export interface Replaced {
  readonly saves: Saves;
  readonly undone: boolean;
}

/** Replaces several saves at once, or none. False where one of them is from a newer version. */
export function replaceSaves(
  database: Database,
  replacements: readonly Replacement[],
  undone: boolean,
): Promise<boolean> {
  const keys = replacements.flatMap(({ format }) => keysOf(format.key));
  return database.change(keys, (values, put) => {
    const copiesOf = (index: number): unknown[] => values.slice(index * 2, index * 2 + 2);
    if (replacements.some(({ format }, index) => copiesOf(index).some((copy) => isNewer(format, copy)))) return false;
    const saves: Record<string, unknown> = {};
    replacements.forEach(({ format, state, shown }, index) => {
      const copies = copiesOf(index);
      saves[format.key] = revisionOf(copies[0]) ? copies[0] : encode(format, shown);
      putSave(put, format.key, encode(format, state), Math.max(...copies.map(revisionOf)) + 1);
    });
    put(REPLACED, { saves, undone });
    return true;
  });
}

export async function readReplaced(database: Database): Promise<Replaced | undefined> {
  const { saves, undone } = fieldsOf((await database.read([REPLACED]))[0]);
  return saves ? { saves: fieldsOf(saves), undone: undone === true } : undefined;
}
