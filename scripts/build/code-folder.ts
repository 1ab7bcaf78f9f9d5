import { createHash } from 'node:crypto';
import type { Rolldown } from 'vite';

/** Where the bundler puts scripts and styles, until their digest is known. */
const UNNAMED = 'code';

/** Shared words are named after every screen that uses them, and that name is repeated in each of those. */
function shortened(name: string): string {
  const [group, first, ...others] = name.split('~');
  return others.length ? `${group}~${first}~${shortDigest(name).slice(0, 4)}` : name;
}

/**
 * No hash in a file's name: it would also be in every file that imports it, and one change would spread to them all.
 * The hash goes in their folder's name, which their relative imports don't mention.
 */
export const FILE_NAMES: Rolldown.OutputOptions = {
  entryFileNames: `${UNNAMED}/[name].js`,
  chunkFileNames: ({ name }) => `${UNNAMED}/${shortened(name)}.js`,
  assetFileNames: `${UNNAMED}/[name][extname]`,
};

export function shortDigest(content: string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 8);
}

/** Names the folder after all that it holds, so that an address never serves two versions. Gives the name. */
export function nameCodeFolder(bundle: Rolldown.OutputBundle): string {
  const files = Object.keys(bundle)
    .filter((name) => name.startsWith(`${UNNAMED}/`))
    .sort()
    .map((name) => bundle[name] as Rolldown.OutputChunk | Rolldown.OutputAsset);
  const contents = files.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]);
  const folder = `${UNNAMED}-${shortDigest(JSON.stringify(contents))}`;
  for (const file of files) file.fileName = file.fileName.replace(UNNAMED, folder);
  return folder;
}
