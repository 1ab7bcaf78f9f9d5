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

/** Vite lists every import's styles in a table, with code to look them up. Naming them in place is shorter. */
export function withStylesInPlace(code: string): string {
  const table = /^const __vite__mapDeps=.*?m\.f=(\[.*?\]).*\n/.exec(code);
  if (!table?.[1]) throw new Error('The entry chunk does not start with its table of styles.');
  const sheets: string[] = JSON.parse(table[1]);
  return code
    .slice(table[0].length)
    .replace(/__vite__mapDeps\((\[[\d,]*\])\)/g, (_, list) =>
      JSON.stringify(JSON.parse(list).map((at: number) => sheets[at])),
    )
    .replaceAll('],import.meta.url)', '])');
}
