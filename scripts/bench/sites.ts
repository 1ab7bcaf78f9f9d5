import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { integrityOf } from '../build/precache-list.ts';
import { openSite } from '../site.ts';
import { checkOut } from './commit.ts';
import type { Sites } from './measure.ts';
import { slowLink } from './slow-link.ts';

const BARE_PAGE = '<!doctype html><meta name="viewport" content="width=device-width"><p>Halo';

function swapPages(folder: string): void {
  const launchPage = join(folder, readdirSync(folder).find((name) => /^launch-.*\.txt$/.test(name)) as string);
  const worker = join(folder, 'sw.js');
  const listed = integrityOf(readFileSync(launchPage));
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(listed, integrityOf(BARE_PAGE)));
  for (const page of [launchPage, join(folder, 'index.html')]) writeFileSync(page, BARE_PAGE);
}

/** The working tree's build with its pages swapped, so that even the service worker is the same. */
function bareSiteIn(folder: string): string {
  cpSync('dist', folder, { recursive: true });
  swapPages(folder);
  return folder;
}

/** Serves the working tree, and the commit if there is one. `bare` is the page of one line. */
export async function withSites(
  commit: string | undefined,
  use: (versions: readonly Sites[], bare: string) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'senja-sites-'));
  const running: { stop(): unknown }[] = [];
  async function serve(build: string): Promise<string> {
    const site = await openSite(build);
    const link = await slowLink(site.url);
    running.push(link, site);
    return link.url;
  }

  try {
    const bare = await serve(bareSiteIn(join(folder, 'bare')));
    const ours = { game: await serve('dist'), source: process.cwd() };
    if (!commit) return await use([{ ...ours, bare }], bare);
    const source = join(folder, 'commit');
    checkOut(commit, source);
    await use([ours, { game: await serve(join(source, 'dist')), source }], bare);
  } finally {
    for (const server of running) await server.stop();
    rmSync(folder, { recursive: true });
  }
}
