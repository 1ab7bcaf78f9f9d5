import type { Rolldown } from 'vite';

/** Beyond these groups, the bundler makes a chunk for each set of dynamic imports that shares some code. */
export const CHUNKS: Rolldown.CodeSplittingOptions = {
  groups: [
    // All that the entry imports statically, words too, because the first screen is a single response.
    { name: 'index', tags: ['$initial'] },
    // One sheet for the shop, since the first load has to name each that a page needs. Home and town bring their own.
    { name: 'karier', test: /[\\/]src[\\/](art|ui[\\/]career)[\\/](?!home|town|catalogue).*\.css$/ },
    // Words change more often than code, so they are kept apart from it, and shared out in the same way.
    { name: 'words', test: /[\\/]src[\\/]text[\\/]/, entriesAware: true },
  ],
};
