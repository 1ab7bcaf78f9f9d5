import { BOOK_IDS, perBook } from '../books.ts';
import type { Choice, Position } from './choice.ts';
import { appraiserOf } from './coach.ts';

export const PARTS = [...BOOK_IDS, 'markup'] as const;
export type Part = (typeof PARTS)[number];

function everyOrderOf(parts: readonly Part[]): Part[][] {
  if (!parts.length) return [[]];
  return parts.flatMap((first) => everyOrderOf(parts.filter((part) => part !== first)).map((rest) => [first, ...rest]));
}

const ORDERS = everyOrderOf(PARTS);

/**
 * Shares out a day's cost, in whole rupiah that add up to it. What mending one part gains depends on which others have
 * been mended, so its gain is summed over every order of mending them: its Shapley value.
 */
export function blame(morning: Position, choice: Choice, advice: Choice, cost: number): Record<Part, number> {
  const appraiser = appraiserOf(morning);
  const worths = new Map<string, number>();

  function worthWith(mended: readonly Part[]): number {
    const source = (part: Part): Choice => (mended.includes(part) ? advice : choice);
    const mixed = { order: perBook((book) => source(book).order[book]), markup: source('markup').markup };
    const name = JSON.stringify(mixed);
    const worth = worths.get(name) ?? appraiser.worth(mixed);
    worths.set(name, worth);
    return worth;
  }

  const shares = { novel: 0, business: 0, kids: 0, markup: 0 };
  for (const order of ORDERS) {
    for (const [at, part] of order.entries()) {
      shares[part] += worthWith(order.slice(0, at + 1)) - worthWith(order.slice(0, at));
    }
  }

  // A part that made up for another, as a high price does for a thin shelf, is not blamed.
  const all = PARTS.reduce((sum, part) => sum + Math.max(0, shares[part]), 0);
  let soFar = 0;
  for (const part of PARTS) {
    const before = Math.round(soFar);
    soFar += (cost * Math.max(0, shares[part])) / all;
    shares[part] = Math.round(soFar) - before;
  }
  return shares;
}
