import type { Listed } from './checked.ts';
import { fill, lists } from './precache.ts';

/**
 * Fills the cache with all that this player needs. Each answer says whether its files are all there.
 * One that `isQuick` checks no digests, unless a file is missing.
 */
export type Repair = (isQuick?: boolean) => { readonly game: Promise<boolean>; readonly translation: Promise<boolean> };

export function createRepair(
  cacheName: string,
  files: readonly Listed[],
  chosenLanguage: () => Promise<unknown>,
): Repair {
  const underWay = new Map<unknown, Promise<boolean>>();

  /** Whoever asks while these files are on their way shares the wait, so that nothing is downloaded twice. */
  async function fillFor(language: unknown, isQuick?: boolean): Promise<boolean> {
    const wanted = files.filter((file) => file.language === language);
    const looksWhole = isQuick && (await lists(cacheName, wanted).catch(() => false));
    if (looksWhole && !underWay.has(language)) return true;
    const filling =
      underWay.get(language) ??
      fill(cacheName, wanted)
        .catch(() => false)
        .finally(() => underWay.delete(language));
    underWay.set(language, filling);
    return filling;
  }

  return (isQuick) => ({
    game: fillFor(undefined, isQuick),
    translation: chosenLanguage().then((language) => !language || fillFor(language, isQuick)),
  });
}
