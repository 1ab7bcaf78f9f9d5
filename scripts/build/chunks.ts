import type { Rolldown } from 'vite';

/** Karier's words in any language but Indonesian, which is a quarter of the game for each. */
const TRANSLATION = /[\\/]src[\\/]text[\\/](?!id|bundles)(\w+)[\\/]career[\\/]/;
const KARIER = /[\\/]src[\\/](ui[\\/]career|sound)[\\/]/;

const RULES = /[\\/]src[\\/](sim|saves|modes)[\\/]/;
const WORDS = /[\\/]src[\\/]text[\\/]/;

export const isKarierPage = (id: string): boolean => id.endsWith('career-page.tsx');

function translationChunk(id: string): string | null {
  const language = TRANSLATION.exec(id)?.[1];
  return language ? `only-${language}` : null;
}

/** The language whose players alone need this built file, if there is one. */
export function languageOfFile(path: string): string | undefined {
  return /\/only-([a-z]+)/.exec(path)?.[1];
}

/** The entry, and the modules loaded on demand, that bring this one with them. */
function loadersOf(id: string, context: Rolldown.ChunkingContext): string[] {
  const importersOf = (each: string): string[] => context.getModuleInfo(each)?.importers ?? [];
  const above = new Set([id]);
  for (const each of above) for (const importer of importersOf(each)) above.add(importer);
  return [...above].filter((each) => !importersOf(each).length);
}

/** All that the shop needs before it can show is three scripts. The settings and the history need the rules alone. */
function launchChunk(id: string, context: Rolldown.ChunkingContext): string | null {
  const loaders = loadersOf(id, context);
  if (!loaders.some(isKarierPage)) return null;
  if (RULES.test(id)) return 'rules';
  if (!loaders.every((loader) => KARIER.test(loader))) return null;
  return WORDS.test(id) ? 'words~shop' : 'shop';
}

/** Karier's later parts, by where they are loaded from. The first to use a module holds it for those after it. */
const LATER_PARTS = {
  // These come unasked once the shop has shown.
  day: /[\\/]career[\\/](day|books)[\\/]/,
  growth: /[\\/]career[\\/](growth|menu)[\\/]/,
  rooms: /[\\/]career[\\/](catalogue|home|year)[\\/]/,
  town: /[\\/]career[\\/](town|scenes)[\\/]/,
};

/** Left to the bundler these are sixty files, which compress worse and spend 20 kB on importing each other. */
function laterChunk(id: string, context: Rolldown.ChunkingContext): string | null {
  const loaders = loadersOf(id, context);
  if (!loaders.every((loader) => KARIER.test(loader))) return null;
  const [part] = Object.entries(LATER_PARTS).find(([, from]) => loaders.some((loader) => from.test(loader))) ?? [];
  if (!part) return null;
  return WORDS.test(id) ? `words~${part}` : part;
}

/** Beyond these groups, the bundler makes a chunk for each set of dynamic imports that shares some code. */
export const CHUNKS: Rolldown.CodeSplittingOptions = {
  groups: [
    // All that the entry imports statically, words too, because the first screen is a single response.
    { name: 'index', tags: ['$initial'] },
    // One sheet for the shop, since the first load has to name each that a page needs. What comes later brings its own.
    {
      name: 'karier',
      test: /[\\/]src[\\/](art|ui[\\/]career)[\\/](?!home|town|scenes|catalogue|books[\\/](advice|picker)[\\/]).*\.css$/,
    },
    { name: translationChunk, debugName: 'translations', entriesAware: true, includeDependenciesRecursively: false },
    // What other screens share with the shop would otherwise split it many ways, and each file slows a launch.
    { name: launchChunk, debugName: 'launch', includeDependenciesRecursively: false },
    { name: laterChunk, debugName: 'later', includeDependenciesRecursively: false },
    // Words change more often than code, so they are kept apart from it, and shared out in the same way.
    { name: 'words', test: WORDS, entriesAware: true },
  ],
};
