import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { BROWSERS } from './scripts/build/browsers.ts';
import { firstLoad } from './scripts/build/first-load.ts';
import { listWithDigests } from './scripts/build/precache-list.ts';
import { smallLoader } from './scripts/build/small-loader.ts';
import { version } from './scripts/build/version.ts';

export default defineConfig({
  base: './',
  define: { 'import.meta.env.VERSION': JSON.stringify(version()) },
  // Calls to `h` are shorter than the automatic runtime's, and need no runtime.
  oxc: {
    jsx: { runtime: 'classic', pragma: '_h', pragmaFrag: '_Fragment' },
    jsxInject: "import { h as _h, Fragment as _Fragment } from 'preact'",
  },
  build: {
    target: BROWSERS,
    // Beside the page, so that a chunk's address is the same from the page and from another chunk.
    assetsDir: '',
    modulePreload: false,
  },
  plugins: [
    smallLoader(),
    firstLoad(),
    VitePWA({
      manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')),
      injectRegister: false,
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: 'src/pwa/worker',
      filename: 'sw.ts',
      injectManifest: { rollupFormat: 'iife' },
      integration: { beforeBuildServiceWorker: listWithDigests },
    }),
  ],
  test: { include: ['tests/**/*.test.ts'], setupFiles: 'tests/support/setup.ts', testTimeout: 120_000 },
});
