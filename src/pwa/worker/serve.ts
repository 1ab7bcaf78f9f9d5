// On the plain API: Workbox keeps a page under a key that the browser's static routes can't find.
import { REPAIR, TAKE_OVER } from '../messages.ts';
import type { Listed } from './checked.ts';
import { cacheFor, dropOlderThan, HOME } from './precache.ts';
import { createRepair, type Repair } from './repair.ts';

declare const self: ServiceWorkerGlobalScope;

interface InstallEvent extends ExtendableEvent {
  addRoutes?(routes: readonly object[]): Promise<void>;
}

/** The browser answers these from the cache itself, without waiting for this worker to start. */
const STATIC_ROUTES = ['./', '*.js', '*.css'];

/** Long enough to keep out of a launch's way. */
const UNASKED_REPAIR_MS = 3000;

async function install(repair: Repair): Promise<void> {
  if (!(await repair())) throw new Error('Some files are missing, or differ from the build.');
}

async function answer({ data, ports }: ExtendableMessageEvent, repair: Repair): Promise<void> {
  if (data?.type !== REPAIR.type && data?.type !== TAKE_OVER.type) return;
  const isWhole = await repair();
  ports[0]?.postMessage(isWhole);
  // Not awaited: taking over waits for this very event to end.
  if (isWhole && data.type === TAKE_OVER.type) self.skipWaiting();
}

function respond(request: Request, cacheName: string): Promise<Response> {
  // Routes live after the `#`, so only the page's own address needs answering, whatever its query.
  const address = request.url.replace(/[?#].*/, '').replace(`${HOME}index.html`, HOME);
  return caches.match(address, { cacheName }).then(
    (cached) => cached ?? fetch(request),
    () => fetch(request),
  );
}

export function serveOffline(files: readonly Listed[], chosenLanguage: () => Promise<unknown>): void {
  const cacheName = cacheFor(files);
  const repair = createRepair(cacheName, files, chosenLanguage);

  // A page normally asks for a repair, but one that is itself spoiled can't.
  const unasked = setTimeout(repair, UNASKED_REPAIR_MS);
  const repairNow: Repair = () => {
    clearTimeout(unasked);
    return repair();
  };

  self.addEventListener('install', (event: InstallEvent) => {
    event.waitUntil(install(repairNow));
    const routes = STATIC_ROUTES.map((pathname) => ({
      condition: { urlPattern: { pathname, search: '' } },
      source: { cacheName },
    }));
    event.addRoutes?.(routes).catch(() => {});
  });

  self.addEventListener('activate', (event) => {
    event.waitUntil(Promise.all([self.clients.claim(), dropOlderThan(cacheName)]));
  });

  self.addEventListener('message', (event) => event.waitUntil(answer(event, repairNow)));

  self.addEventListener('fetch', (event) => {
    if (event.request.method === 'GET') event.respondWith(respond(event.request, cacheName));
  });
}
