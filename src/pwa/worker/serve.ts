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

/** An update can't take over while either worker has an event under way, so a stalled download mustn't hold one. */
const PATIENCE_MS = 2000;

function briefly(work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

async function isWhole(repair: Repair, isQuick?: boolean): Promise<boolean> {
  const { game, translation } = repair(isQuick);
  return (await Promise.all([game, translation])).every(Boolean);
}

async function install(repair: Repair): Promise<void> {
  if (!(await isWhole(repair))) throw new Error('Some files are missing, or differ from the build.');
}

async function takeOver(repair: Repair): Promise<boolean> {
  const { game, translation } = repair();
  // The game plays without its translation, which is fetched when the link is back.
  const [isReady] = await Promise.all([game, briefly(translation)]);
  // Not awaited: taking over waits for this very event to end.
  if (isReady) self.skipWaiting();
  return isReady;
}

function answer({ data, ports: [port] }: ExtendableMessageEvent, repair: Repair): Promise<unknown> {
  const reply = (yes: boolean): void => port?.postMessage(yes);
  if (data?.type === TAKE_OVER.type) return takeOver(repair).then(reply);
  // A worker lives on for a while after its last event, and a page that still lacks files asks again.
  return data?.type === REPAIR.type ? briefly(isWhole(repair, data.isQuick).then(reply)) : Promise.resolve();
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
  const repairNow: Repair = (isQuick) => {
    clearTimeout(unasked);
    return repair(isQuick);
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
