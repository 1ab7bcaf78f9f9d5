import { checked, download, type Listed } from './checked.ts';

/** Where the launch page is kept: at the game's own address, whatever its file is called. */
export const HOME: string = new URL('./', location.href).href;

// Several copies of the game may share one origin, under different paths.
const OURS = `toko-buku-senja ${HOME} `;

/** The launch page travels as plain text, because hosts add scripts to HTML and would spoil its digest. */
const isPage = ({ url }: Listed): boolean => /^launch-.*\.txt$/.test(url);

const addressOf = (file: Listed): string => (isPage(file) ? HOME : new URL(file.url, HOME).href);

const nameOf = (url: string): string | undefined => url.split('/').pop();

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(OURS));
}

/** A change to any file makes another name. */
export function cacheFor(files: readonly Listed[]): string {
  return OURS + files.map(({ integrity }) => integrity.slice(-8, -2)).join('');
}

/**
 * A navigation refuses an answer that was redirected, a script finds its imports by its answer's address, and a static
 * route misses an answer that varies by request. A copy has none of these ties.
 */
async function servable(file: Listed, response: Response): Promise<Response> {
  const headers = new Headers(response.headers);
  const moved = response.redirected || response.url !== new URL(file.url, HOME).href;
  const varies = !/^(accept-encoding)?$/i.test(headers.get('vary') ?? '');
  // Copied only at need, because Chrome keeps no compiled code for a copy.
  if (!isPage(file) && !moved && !varies) return response;
  headers.delete('vary');
  if (isPage(file)) headers.set('content-type', 'text/html;charset=utf-8');
  return new Response(await response.blob(), { headers });
}

interface Kept {
  readonly cache: Cache;
  readonly url: string;
}

async function keptByOtherVersions(name: string): Promise<Kept[]> {
  const kept: Kept[] = [];
  for (const other of await ourCaches()) {
    if (other === name) continue;
    const cache = await caches.open(other);
    for (const { url } of await cache.keys()) kept.push({ cache, url });
  }
  return kept;
}

/** Each version has a folder of its own, where a file that didn't change has the same name and digest. */
async function fromAnotherVersion(file: Listed, others: readonly Kept[]): Promise<Response | undefined> {
  for (const { cache, url } of others) {
    const unchanged = nameOf(url) === nameOf(file.url) && (await checked(file, cache.match(url)));
    if (unchanged) return unchanged;
  }
  return undefined;
}

async function keep(cache: Cache, file: Listed, others: readonly Kept[]): Promise<boolean> {
  const address = addressOf(file);
  if (await checked(file, cache.match(address))) return true;
  // Even if no good copy can be had now, a gap is better: it lets the request through to the network.
  await cache.delete(address);
  const good = (await fromAnotherVersion(file, others)) ?? (await download(file));
  if (good) await cache.put(address, await servable(file, good));
  return !!good;
}

/**
 * Replaces whatever the cache lacks or has spoiled, and says whether every file is now there.
 * What arrives is kept even if the rest fails, so a poor connection gets further with each try.
 */
export async function fill(name: string, files: readonly Listed[]): Promise<boolean> {
  const cache = await caches.open(name);
  const others = await keptByOtherVersions(name).catch(() => []);
  const kept = await Promise.all(files.map((file) => keep(cache, file, others).catch(() => false)));
  return kept.every(Boolean);
}

/** Whether the cache lists them all. It reads none of them, and so can't tell if one is spoiled. */
export async function lists(name: string, files: readonly Listed[]): Promise<boolean> {
  const cache = await caches.open(name);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  return files.every((file) => kept.has(addressOf(file)));
}

/** Caches are listed oldest first. A newer one may belong to an update that is still downloading. */
export async function dropOlderThan(name: string): Promise<void> {
  const ours = await ourCaches();
  await Promise.all(ours.slice(0, Math.max(0, ours.indexOf(name))).map((older) => caches.delete(older)));
}
