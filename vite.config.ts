import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { BROWSERS } from './scripts/build/browsers.ts';
import { noDefaultStore } from './scripts/build/no-default-store.ts';
import { onePage } from './scripts/build/one-page.ts';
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
    noDefaultStore(),
    onePage(),
    VitePWA({
      manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')),
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['*.{html,js,css,svg}', 'icon-192.png'],
        // Only these have a hash in their names. By default all of `assetsDir` is taken to, and the page never updates.
        dontCacheBustURLsMatching: /\.(js|css)$/,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Routes live after the `#`, so only the page's own address needs answering, whatever its query.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  test: { include: ['tests/**/*.test.ts'], setupFiles: 'tests/support/setup.ts', testTimeout: 120_000 },
});
