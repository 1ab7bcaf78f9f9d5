import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const VITES_OWN = '\0vite/preload-helper.js';

/**
 * Vite's wrapper of `import()` also preloads modules, handles nonces and sends events. The game needs only its
 * stylesheets, and the first load has no room for the rest. Should Vite rename it, its own comes back, and the test of
 * the first load's size fails.
 */
export function styleLoader(): Plugin {
  const ours = JSON.stringify(resolve('src/ui/shell/load-with-styles.ts'));
  return {
    name: 'style-loader',
    apply: 'build',
    enforce: 'pre',
    load: (id) => (id === VITES_OWN ? `export { loadWithStyles as __vitePreload } from ${ours};` : undefined),
  };
}
