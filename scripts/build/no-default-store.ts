import type { Plugin } from 'vite';

/** Every call of ours passes a store, but idb-keyval's default for it would still be bundled. */
export function noDefaultStore(): Plugin {
  return {
    name: 'no-default-store',
    apply: 'build',
    transform: {
      filter: { id: /node_modules\/idb-keyval\// },
      handler: (code) => code.replaceAll(' = defaultGetStore()', ''),
    },
  };
}
