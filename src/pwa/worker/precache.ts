/** A file of this version, as the build lists it. One with a hash in its name has no revision. */
export interface Precached {
  readonly url: string;
  readonly revision: string | null;
}

const isPage = ({ url }: Precached): boolean => url.endsWith('.html');

/** Where the launch page is kept: at the game's own address, whatever its file is called. */
export const HOME: string = new URL('./', location.href).href;

// Several copies of the game may share one origin, under different paths.
const OURS = `toko-buku-senja ${HOME} `;

/** The page's name follows from every script and style, so it and the revisions tell versions apart. */
export function cacheFor(files: readonly Precached[]): string {
  return OURS + files.map((file) => (isPage(file) ? file.url : (file.revision ?? ''))).join('');
}

/** A navigation refuses an answer that was redirected, and a static route misses one that varies by request. */
async function plain(response: Response): Promise<Response> {
  const headers = new Headers(response.headers);
  // Copied only at need, because Chrome keeps no compiled code for a copy.
  if (!response.redirected && /^(accept-encoding)?$/i.test(headers.get('vary') ?? '')) return response;
  headers.delete('vary');
  return new Response(await response.blob(), { headers });
}

async function download(file: Precached): Promise<Response> {
  const response = await fetch(file.url, { cache: file.revision ? 'no-cache' : 'default' });
  // Some hosts answer for a missing file with their front page.
  const isHtml = /html/.test(response.headers.get('content-type') ?? '');
  if (!response.ok || (isHtml && !isPage(file))) throw new Error(`${file.url} is missing.`);
  return plain(response);
}

/** What arrives is kept even if the rest fails, so a poor connection gets further with each try. */
export async function fill(name: string, files: readonly Precached[]): Promise<void> {
  const cache = await caches.open(name);
  async function keep(file: Precached): Promise<void> {
    const address = isPage(file) ? HOME : file.url;
    if (await cache.match(address)) return;
    const unchanged = file.revision || isPage(file) ? undefined : await caches.match(address);
    await cache.put(address, unchanged ?? (await download(file)));
  }
  const kept = files.map(keep);
  // A worker whose install has failed is stopped, so the failure waits for the other downloads.
  await Promise.all(kept.map((keeping) => keeping.catch(() => {})));
  await Promise.all(kept);
}

/** Caches are listed oldest first. A newer one may belong to an update that is still downloading. */
export async function dropOlderThan(name: string): Promise<void> {
  const ours = (await caches.keys()).filter((other) => other.startsWith(OURS));
  await Promise.all(ours.slice(0, Math.max(0, ours.indexOf(name))).map((older) => caches.delete(older)));
}
