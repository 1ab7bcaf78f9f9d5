import type { Rolldown } from 'vite';
import { isKarierPage } from './chunks.ts';

/** Chrome compiles all of such a file on another thread as it arrives, rather than each function as the page calls it. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** The scripts that Karier's page needs before it can show. */
function karierChunks(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const needed = new Set(chunks.filter(({ moduleIds }) => moduleIds.some(isKarierPage)));
  if (!needed.size) throw new Error('The build has no page for Karier.');
  for (const { imports } of needed) for (const name of imports) needed.add(bundle[name] as Rolldown.OutputChunk);
  return [...needed];
}

/** Not words, which are mostly data, nor the entry, which has run already. */
export function compileShopEarly(bundle: Rolldown.OutputBundle): void {
  for (const chunk of karierChunks(bundle))
    if (!chunk.isEntry && !chunk.name.startsWith('words')) chunk.code = COMPILE_HINT + chunk.code;
}
