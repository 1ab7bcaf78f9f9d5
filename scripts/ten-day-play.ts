// One fixed game, for the benchmark and the engine check to play.
import { BOOK_IDS } from '../src/sim/ten-day/books.ts';
import { type Move, play } from '../src/sim/ten-day/moves.ts';
import { DAYS, MARKUP, QUANTITY } from '../src/sim/ten-day/settings.ts';
import { start, type TenDay } from '../src/sim/ten-day/step.ts';
import { bookText } from '../src/text/id/shop.ts';
import { tenDayText as text } from '../src/text/id/ten-day.ts';

const SEED = 2026;

const DAY: Move[] = [
  ...BOOK_IDS.map((book): Move => ({ type: 'buy', book, quantity: QUANTITY.start })),
  { type: 'open', markup: MARKUP.start },
];

/** The fields keep their starting values, so each move is one tap. */
export const MOVES: readonly Move[] = Array.from({ length: DAYS }, () => DAY).flat();

/** What the rules make of the first `count` moves. */
export function stateAfter(count: number): TenDay {
  const state = start(SEED);
  return { ...state, run: MOVES.slice(0, count).reduce(play, state.run) };
}

/** An XPath, the one kind of selector that finds text in every driver. */
export function buttonFor(move: Move): string {
  const card = move.type === 'buy' ? `//*[@aria-label="${bookText[move.book].title}"]` : '';
  return `${card}//button[.="${text[move.type]}"]`;
}
