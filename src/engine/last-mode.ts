import type { Database } from '../saves/database.ts';

const KEY = 'last-mode';

// A convenience, not progress: where storage fails, the app simply opens at its front door.
const shrug = (): undefined => undefined;

export function readLastMode(database: Database): Promise<unknown> {
  return database.read([KEY]).then(([mode]) => mode, shrug);
}

export function writeLastMode(database: Database, mode: string): void {
  database.change([], (_, put) => put(KEY, mode)).catch(shrug);
}
