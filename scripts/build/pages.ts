import { withLinkPicture } from './link-card.ts';
import { contentSecurityPolicy } from './policy.ts';

/** What both pages are made of. */
export interface Parts {
  /** `index.html` as Vite leaves it. */
  readonly template: string;
  readonly version: string;
  readonly boot: string;
  readonly style: string;
}

/** Fails the build where a plain `replace` would quietly leave the page as it was. */
function swap(html: string, target: string | RegExp, replacement: string): string {
  const swapped = html.replace(target, () => replacement);
  if (swapped === html) throw new Error(`index.html has no ${target}`);
  return swapped;
}

function page({ template, version, boot, style }: Parts, inlineScripts: readonly string[]): string {
  const scripts = [boot, ...inlineScripts];
  if (/<\/script|<!--/i.test(scripts.join())) throw new Error('A script holds text that would end its element.');
  const policy = `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(scripts, [style])}">`;
  let html = template.replace(/\n\s*/g, '').replaceAll(' />', '>');
  html = swap(html, 'data-version="dev"', `data-version="${version}"`);
  html = swap(html, /<script type="module"[^>]*><\/script>/, '');
  html = swap(html, /<link rel="stylesheet"[^>]*>/, `<style>${style}</style>`);
  return swap(html, '<title>', `${policy}<script>${boot}</script><title>`);
}

/** A single response, since a round trip costs a slow link more than all of its bytes. */
export function firstVisitPage(parts: Parts, markup: string, script: string): string {
  const body = `<div id="app" class="built">${markup}</div><script type="module">${script}</script>`;
  return withLinkPicture(swap(page(parts, [script]), '<div id="app"></div>', body), process.env.SENJA_SITE_URL);
}

/**
 * What the service worker answers with. From the cache a second file is nearly free, and Chrome
 * compiles a classic script as it is cached, which it never does for an inline one.
 */
export function launchPage(parts: Parts, guard: string, scriptFile: string): string {
  const head = `<script defer src="${scriptFile}"></script><script>${guard}</script>`;
  return swap(page(parts, [guard]), '<title>', `${head}<title>`);
}
