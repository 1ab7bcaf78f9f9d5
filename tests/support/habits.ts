import { BOOK_IDS, BOOKS, countBooks, perBook } from '../../src/sim/ten-day/books.ts';
import { NO_BOOKS, playDay } from '../../src/sim/ten-day/coach/choice.ts';
import { isOver } from '../../src/sim/ten-day/run.ts';

/** Orders what brings each shelf up to so many copies, one of each in turn for as long as the cash lasts. */
function topUp({ cash, stock }, [novel, business, kids], markup) {
  const target = { novel, business, kids };
  const order = { ...NO_BOOKS };
  for (let copies = 1; copies <= Math.max(novel, business, kids); copies++) {
    for (const book of BOOK_IDS) {
      if (stock[book] + copies > target[book] || cash < BOOKS[book].cost) continue;
      order[book]++;
      cash -= BOOKS[book].cost;
    }
  }
  return { order, markup: countBooks(order) + countBooks(stock) ? markup : undefined };
}

const buy = (run, copies, markup) =>
  topUp(run, Object.values(perBook((book, at) => run.stock[book] + copies[at])), markup);

const AMPLE = [6, 5, 6];
const FAIR = 75;
const CLOSED = { order: NO_BOOKS, markup: undefined };

/** Takes care not to be left with books at the end. */
const sound = (run, markup = FAIR) => topUp(run, run.day < 10 ? AMPLE : [5, 4, 5], markup);

/** Players who each have one bad habit, and otherwise play soundly. Each gives the choice for a morning. */
export const PLAYERS = {
  'spends all on Bisnis, every day': (run) => buy(run, [0, 30, 0], FAIR),
  'keeps 20 Novel, and one of the others': (run) => topUp(run, [20, 1, 1], FAIR),
  'asks the highest markup': (run) => sound(run, 160),
  'asks the lowest markup': (run) => sound(run, 5),
  'never touches the markup': (run) => sound(run, 45),
  'always asks 70%': (run) => sound(run, 70),
  'asks a little too much': (run) => sound(run, 92),
  'swings between 20% and 140%': (run) => sound(run, run.day % 2 ? 20 : 140),
  'skips every other day': (run) => (run.day % 2 ? sound(run) : CLOSED),
  'skips one day': (run) => (run.day === 5 ? CLOSED : sound(run)),
  'never opens': () => CLOSED,
  'buys only on the first day': (run) => buy(run, run.day === 1 ? AMPLE : [0, 0, 0], FAIR),
  'buys 20 of each on the last day': (run) => (run.day === 10 ? buy(run, [20, 20, 20], FAIR) : sound(run)),
  'buys 10 of each, every day': (run) => buy(run, [10, 10, 10], FAIR),
  'buys 15 Anak a day': (run) => topUp(run, [6, 5, run.stock.kids + 15], FAIR),
  'buys one of each': (run) => buy(run, [1, 1, 1], FAIR),
  'never buys Bisnis': (run) => topUp(run, [6, 0, 6], FAIR),
  'sells only Anak': (run) => topUp(run, [0, 0, 6], FAIR),
  'spends all on 22 Bisnis, and sells at 160%': (run) => buy(run, [0, run.day === 1 ? 22 : 0, 0], 160),
};

/** The run that a player makes of an opening. */
export function playedBy(player, opening) {
  let run = opening;
  while (!isOver(run)) run = playDay(run, player(run));
  return run;
}
