import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { BROWSERS } from './scripts/build/browsers.ts';
import { CHUNKS } from './scripts/build/chunks.ts';
import { FILE_NAMES } from './scripts/build/code-folder.ts';
import { firstLoad } from './scripts/build/first-load.ts';
import { listWithDigests } from './scripts/build/precache-list.ts';

export default defineConfig({
  base: './',
  // Calls to `h` are shorter than the automatic runtime's, and need no runtime.
  oxc: {
    jsx: { runtime: 'classic', pragma: '_h', pragmaFrag: '_Fragment' },
    jsxInject: "import { h as _h, Fragment as _Fragment } from 'preact'",
  },
  build: {
    target: BROWSERS,
    rolldownOptions: { output: { ...FILE_NAMES, codeSplitting: CHUNKS } },
    modulePreload: false,
    license: { fileName: 'licenses.txt' },
  },
  // Without the treeshaking, the import injected above would bring Preact along.
  worker: { rolldownOptions: { output: FILE_NAMES, treeshake: { moduleSideEffects: false } } },
  plugins: [
    firstLoad(),
    VitePWA({
      manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')),
      injectRegister: false,
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'sw.ts',
      injectManifest: { rollupFormat: 'iife' },
      integration: { beforeBuildServiceWorker: listWithDigests },
    }),
  ],
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: 'tests/support/setup.ts',
    testTimeout: 120_000,
    maxWorkers: '100%',
  },
});
