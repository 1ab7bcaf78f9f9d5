import type { Listed } from './checked.ts';
import { fill } from './precache.ts';

/** Fills the cache with all that this player needs, and says whether it is all there. */
export type Repair = () => Promise<boolean>;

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

  return async () => {
    const forEveryone = fillFor(undefined);
    const forThisPlayer = chosenLanguage().then((language) => !language || fillFor(language));
    return (await Promise.all([forEveryone, forThisPlayer])).every(Boolean);
  };
}
