// The service worker's wiring. It reads the language for itself, because an update installs with no word from a page.
import { readPreferences } from './engine/preferences.ts';
import type { Listed } from './pwa/worker/checked.ts';
import { serveOffline } from './pwa/worker/serve.ts';
import { openDatabase } from './saves/database.ts';

declare const self: { readonly __WB_MANIFEST: readonly Listed[] };

const database = openDatabase();

serveOffline(self.__WB_MANIFEST, async () => (await readPreferences(database, ['language']))[0]);
