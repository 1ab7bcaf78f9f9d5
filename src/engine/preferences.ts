import type { Database } from '../saves/database.ts';

const KEYS = ['last-mode', 'language'] as const;

// Conveniences, not progress: where storage fails, the app opens at its front door, in Indonesian.
const shrug = (): unknown[] => [];

export function readPreferences(database: Database): Promise<[lastMode?: unknown, language?: unknown]> {
  return database.read([...KEYS]).catch(shrug) as Promise<[unknown, unknown]>;
}

export function writePreference(database: Database, key: (typeof KEYS)[number], value: string): Promise<unknown> {
  return database.change([], (_, put) => put(key, value)).catch(shrug);
}
