import { integrityOf } from './precache-list.ts';

function allowed(inline: readonly string[]): string {
  const hashes = inline.map((text) => `'${integrityOf(text)}'`);
  return ["'self'", ...hashes].join(' ');
}

/** In the page itself, because static hosts seldom let us set headers. */
export function contentSecurityPolicy(scripts: readonly string[], styles: readonly string[]): string {
  return [
    "default-src 'none'",
    `script-src ${allowed(scripts)}`,
    `style-src ${allowed(styles)}`,
    "img-src 'self' data:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join(';');
}
