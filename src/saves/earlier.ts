import type { Put } from './database.ts';
import { randomName } from './format.ts';

/** Holds every save that was taken out of play, oldest first. Only the player removes one. */
export const EARLIER = 'earlier';

export type Cause = 'imported' | 'restored' | 'abandoned' | 'clashed' | 'damaged' | 'unknown';

export interface EarlierSave {
  readonly id: string;
  readonly key: string;
  /** As it was stored, so it may be of an older format, or damaged. */
  readonly save: unknown;
  readonly cause: Cause;
  /** Milliseconds since 1970. Null where an earlier release noted no date. */
  readonly keptAt: number | null;
}

export function earlierSave(key: string, save: unknown, cause: Cause): EarlierSave {
  return { id: randomName(), key, save, cause, keptAt: Date.now() };
}

export function keep(put: Put, alreadyKept: unknown, outgoing: readonly EarlierSave[]): void {
  put(EARLIER, ([] as unknown[]).concat(alreadyKept ?? [], outgoing));
}
