// On the plain API: Workbox keeps a page under a key that the browser's static routes can't find.
import { cacheFor, dropOlderThan, fill, HOME, type Precached } from './precache.ts';

declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: readonly Precached[] };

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

self.addEventListener('install', (event: InstallEvent) => {
  event.waitUntil(fill(cacheName, files));
  event.addRoutes?.(STATIC_ROUTES).catch(() => {});
});

self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOlderThan(cacheName)]));
});

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting();
});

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
