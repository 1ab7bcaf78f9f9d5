// The blind check of the requests that take thought: twelve titles for each, of which one fits.

import { fitsOf } from '../../src/sim/career/books/match.ts';
import type { RequestId, RequestKind } from '../../src/sim/career/content/requests/all.ts';
import { REQUEST_IDS, REQUEST_KINDS, REQUESTS_OF } from '../../src/sim/career/content/requests/all.ts';
import type { TitleId } from '../../src/sim/career/content/titles.ts';
import { TITLE_IDS, titleHas, titleOf } from '../../src/sim/career/content/titles.ts';
import { branch } from '../../src/sim/luck.ts';
import { shuffled } from './quiz.ts';

export const SHELF_LETTERS = 'ABCDEFGHIJKL';

export const THOUGHTFUL_KINDS: readonly RequestKind[] = REQUEST_KINDS.filter((kind) => kind !== 'plain');

/** Half of the others are as like the fit as can be found, so that a guess from the shelf or one trait won't do. */
export function shelfOfTwelve(request: RequestId): TitleId[] {
  const luck = branch(7, REQUEST_IDS.indexOf(request));
  const fit = shuffled(fitsOf(request), branch(luck, 0))[0] as TitleId;
  const wrong = shuffled(TITLE_IDS, branch(luck, 1)).filter((title) => !fitsOf(request).includes(title));
  const likeness = (title: TitleId): number => titleOf(title).traits.filter((trait) => titleHas(fit, trait)).length;
  const alike = [...wrong].sort((one, other) => likeness(other) - likeness(one)).slice(0, SHELF_LETTERS.length / 2 - 1);
  return shuffled([...new Set([fit, ...alike, ...wrong])].slice(0, SHELF_LETTERS.length), branch(luck, 2));
}

/** How many of a kind's requests these picks, a letter for each, answer rightly. */
export function rightOf(kind: RequestKind, letters: string): number {
  return REQUESTS_OF[kind].filter((request, index) =>
    fitsOf(request).includes(shelfOfTwelve(request)[SHELF_LETTERS.indexOf(letters.charAt(index))] as TitleId),
  ).length;
}
