// Saves that were taken out of play. Only the player removes one.
import type { Put } from './database.ts';
import { fieldsOf } from './format.ts';
import { digestOf } from './json.ts';

/** Each save has a key of its own, so that adding or deleting one never touches the others. */
export const EARLIER = 'earlier:';
/** And a small label, so that the list is put in order without opening the saves. */
export const LABELS = 'label:';

export type Cause = 'imported' | 'restored' | 'abandoned' | 'clashed' | 'damaged' | 'unknown';

export interface Label {
  readonly id: string;
  readonly key: string;
  readonly cause: Cause;
  /** Milliseconds since 1970. Null where an earlier release noted no date. */
  readonly keptAt: number | null;
  /** Puts those with no date in order, oldest first. */
  readonly place?: number;
  /** Those that it names, if it is a history. */
  readonly volumes: readonly string[];
}

export interface EarlierSave extends Label {
  /** As it was stored, so it may be of an older format, or damaged. */
  readonly save: unknown;
}

export function volumesOf(save: unknown): string[] {
  const { volumes } = fieldsOf(fieldsOf(save).state);
  return Array.isArray(volumes) ? volumes : [];
}

/** Its id comes from what it holds, so however many retries or tabs keep it, it is kept once. */
export function earlierSave(key: string, save: unknown, cause: Cause): EarlierSave {
  const { format, state = save } = fieldsOf(save);
  return { id: digestOf([key, format, state]), key, cause, keptAt: Date.now(), volumes: volumesOf(save), save };
}

export function keep(put: Put, { save, ...label }: EarlierSave): void {
  put(LABELS + label.id, label);
  put(EARLIER + label.id, save);
}
