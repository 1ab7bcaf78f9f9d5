import { fitsOf } from '../../src/sim/career/books/match.ts';
import { TABLE } from '../../src/sim/career/content/book-settings.ts';
import type { PlainRequestId } from '../../src/sim/career/content/requests/plain.ts';
import { PLAIN_REQUESTS } from '../../src/sim/career/content/requests/plain.ts';
import { TITLE_IDS, type TitleId } from '../../src/sim/career/content/titles.ts';
import { branch, roll } from '../../src/sim/luck.ts';
import { keysOf } from '../../src/sim/table.ts';

export const QUESTIONS = 100;

export interface Question {
  readonly request: PlainRequestId;
  readonly table: readonly TitleId[];
}

export function shuffled<T>(items: readonly T[], seed: number): T[] {
  return items
    .map((item, index) => ({ item, turn: roll(seed, index) }))
    .sort((one, other) => one.turn - other.turn)
    .map(({ item }) => item);
}

/** Rounds 1 and 2 share no request. Each table has one title that fits, and five others of any kind. */
export function quiz(round: number): Question[] {
  const requests = shuffled(keysOf(PLAIN_REQUESTS), 0).slice((round - 1) * QUESTIONS, round * QUESTIONS);
  return requests.map((request, index) => {
    const luck = branch(round, index);
    const [fit] = shuffled(fitsOf(request), branch(luck, 0));
    const table = [...new Set([fit as TitleId, ...shuffled(TITLE_IDS, branch(luck, 1))])].slice(0, TABLE.places);
    return { request, table: shuffled(table, branch(luck, 2)) };
  });
}
