import { resolve } from 'node:path';
import type { Plugin } from 'vite';

/** Swaps Vite's helper for dynamic imports for one that does only what we need, at a fifth of the size. */
export function smallLoader(): Plugin {
  return {
    name: 'small-loader',
    apply: 'build',
    load: {
      order: 'pre',
      filter: { id: /vite\/preload-helper/ },
      handler: () =>
        `export { withStyles as __vitePreload } from ${JSON.stringify(resolve('src/ui/shell/with-styles.ts'))}`,
    },
  };
}
