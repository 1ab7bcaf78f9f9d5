import type { Listed } from './checked.ts';
import { fill } from './precache.ts';

/** Fills the cache with all that this player needs. Each answer says whether its files are all there. */
export type Repair = () => { readonly game: Promise<boolean>; readonly translation: Promise<boolean> };

export function createRepair(
  cacheName: string,
  files: readonly Listed[],
  chosenLanguage: () => Promise<unknown>,
): Repair {
  const underWay = new Map<unknown, Promise<boolean>>();

  /** Whoever asks while these files are on their way shares the wait, so that nothing is downloaded twice. */
  function fillFor(language: unknown): Promise<boolean> {
    const wanted = files.filter((file) => file.language === language);
    const filling =
      underWay.get(language) ??
      fill(cacheName, wanted)
        .catch(() => false)
        .finally(() => underWay.delete(language));
    underWay.set(language, filling);
    return filling;
  }

  return () => ({
    game: fillFor(undefined),
    translation: chosenLanguage().then((language) => !language || fillFor(language)),
  });
}
