import { BOOK_IDS, BOOKS, countBooks } from './books.ts';
import { EVENTS } from './events.ts';
import { newRun, type Run } from './run.ts';

/** Whether a run's figures are the ones that its log adds up to, from its opening. */
export function addsUp(run: Run, opening: Run = newRun(run.seed)): boolean {
  let { day, cash, profit, booksSold } = run;
  const stock = { ...run.stock };
  for (const entry of run.log) {
    if (entry.kind === 'bought') {
      cash += BOOKS[entry.book].cost * entry.quantity;
      stock[entry.book] -= entry.quantity;
    }
    if (entry.kind === 'opened') {
      cash -= entry.revenue + EVENTS[entry.event].cash;
      profit -= entry.revenue - EVENTS[entry.event].cash;
      booksSold -= countBooks(entry.sold);
      for (const book of BOOK_IDS) stock[book] += entry.sold[book];
    }
    if (entry.kind === 'opened' || entry.kind === 'skipped') day -= 1;
  }
  return (
    day === 1 &&
    cash === opening.cash &&
    !profit &&
    !booksSold &&
    BOOK_IDS.every((book) => stock[book] === opening.stock[book])
  );
}
