import type { Database } from '../saves/database.ts';

/** `heard:` marks a piece of advice that the player has dismissed. */
type Preference = 'last-mode' | 'language' | 'sound' | `heard:${string}`;

// Conveniences, not progress: where storage fails, the app opens at its front door, in Indonesian.
const shrug = (): unknown[] => [];

export function readPreferences(database: Database, keys: Preference[]): Promise<unknown[]> {
  return database.read(keys).catch(shrug);
}

export function writePreference(database: Database, key: Preference, value: string): Promise<unknown> {
  return database.change([], (_, put) => put(key, value)).catch(shrug);
}
