import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ResolvedVitePWAOptions } from 'vite-plugin-pwa';
import { languageOfFile } from './chunks.ts';

export function integrityOf(content: string | Buffer): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

/** Lists the files that the worker keeps, each with the digest that it must have. */
export function listWithDigests({ injectManifest, outDir }: ResolvedVitePWAOptions): void {
  injectManifest.globPatterns = ['launch-*', 'code-*/*', '*.{svg,webmanifest}', 'icon-192.png', 'licenses.txt'];
  // The plugin would add the web manifest after the transform, with no digest.
  injectManifest.additionalManifestEntries = [];
  injectManifest.manifestTransforms = [
    (files) => ({
      manifest: files.map(({ url, size }) => ({
        url,
        size,
        revision: null,
        integrity: integrityOf(readFileSync(join(outDir, url))),
        language: languageOfFile(url),
      })),
    }),
  ];
}
