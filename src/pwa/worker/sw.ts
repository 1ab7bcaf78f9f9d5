// On the plain API: Workbox keeps a page under a key that the browser's static routes can't find.
import { REPAIR, TAKE_OVER } from '../messages.ts';
import type { Listed } from './checked.ts';
import { cacheFor, dropOlderThan, fill, HOME } from './precache.ts';

declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: readonly Listed[] };

interface InstallEvent extends ExtendableEvent {
  addRoutes?(routes: readonly object[]): Promise<void>;
}

const files = self.__WB_MANIFEST;
const cacheName = cacheFor(files);

/** The browser answers these from the cache itself, without waiting for this worker to start. */
const STATIC_ROUTES = ['./', '*.js', '*.css'].map((pathname) => ({
  condition: { urlPattern: { pathname, search: '' } },
  source: { cacheName },
}));

/** Long enough to keep out of a launch's way. */
const UNASKED_REPAIR_MS = 3000;

// A page normally asks for a repair, but one that is itself spoiled can't.
const unaskedRepair = setTimeout(repair, UNASKED_REPAIR_MS);
let repairing: Promise<boolean> | undefined;

/** Whoever asks while a repair is under way shares it, so that nothing is downloaded twice. */
function repair(): Promise<boolean> {
  clearTimeout(unaskedRepair);
  repairing ??= fill(cacheName, files)
    .catch(() => false)
    .finally(() => {
      repairing = undefined;
    });
  return repairing;
}

async function install(): Promise<void> {
  if (!(await repair())) throw new Error('Some files are missing, or differ from the build.');
}

async function answer({ data, ports }: ExtendableMessageEvent): Promise<void> {
  if (data?.type !== REPAIR.type && data?.type !== TAKE_OVER.type) return;
  const isWhole = await repair();
  ports[0]?.postMessage(isWhole);
  // Not awaited: taking over waits for this very event to end.
  if (isWhole && data.type === TAKE_OVER.type) self.skipWaiting();
}

self.addEventListener('install', (event: InstallEvent) => {
  event.waitUntil(install());
  event.addRoutes?.(STATIC_ROUTES).catch(() => {});
});

self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOlderThan(cacheName)]));
});

self.addEventListener('message', (event) => event.waitUntil(answer(event)));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  // Routes live after the `#`, so only the page's own address needs answering, whatever its query.
  const address = request.url.replace(/[?#].*/, '').replace(`${HOME}index.html`, HOME);
  event.respondWith(
    caches.match(address, { cacheName }).then(
      (cached) => cached ?? fetch(request),
      () => fetch(request),
    ),
  );
});
