import type { Put } from './database.ts';

/** Holds every save that was taken out of play, as `{ key, save }`. Nothing removes them. */
export const SET_ASIDE = 'set-aside';

export function setAside(put: Put, alreadyAside: unknown, key: string, save: unknown): void {
  put(SET_ASIDE, ([] as unknown[]).concat(alreadyAside ?? [], { key, save }));
}
