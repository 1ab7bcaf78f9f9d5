import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { integrityOf } from '../build/precache-list.ts';
import { openSite } from '../site.ts';
import type { Sites } from './measure.ts';
import { slowLink } from './slow-link.ts';

const BARE_PAGE = '<!doctype html><meta name="viewport" content="width=device-width"><p>Halo';

function swapPages(folder: string): void {
  const launchPage = join(folder, readdirSync(folder).find((name) => name.endsWith('.txt')) as string);
  const worker = join(folder, 'sw.js');
  const listed = integrityOf(readFileSync(launchPage));
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(listed, integrityOf(BARE_PAGE)));
  for (const page of [launchPage, join(folder, 'index.html')]) writeFileSync(page, BARE_PAGE);
}

/** The bare site is the build with its pages swapped, so that even the service worker is the same. */
export async function withSites(use: (sites: Sites) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'senja-bare-'));
  cpSync('dist', folder, { recursive: true });
  swapPages(folder);
  const servers = await Promise.all([openSite('dist'), openSite(folder)]);
  const [game, bare] = await Promise.all([slowLink(servers[0].url), slowLink(servers[1].url)]);
  try {
    await use({ game: game.url, bare: bare.url });
  } finally {
    for (const running of [game, bare, ...servers]) await running.stop();
    rmSync(folder, { recursive: true });
  }
}
