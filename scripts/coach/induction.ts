// One step of backward induction: a morning's outlook, from the rules and the outlook of the morning after.
import { BOOKS, type BookId, perBook } from '../../src/sim/ten-day/books.ts';
import { NO_BOOKS, type Position } from '../../src/sim/ten-day/coach/choice.ts';
import { MARKS, MEANS_STEP, type Outlook } from '../../src/sim/ten-day/coach/outlook.ts';
import { search } from '../../src/sim/ten-day/coach/search.ts';
import { allAtOnce } from '../../src/sim/ten-day/coach/thinking.ts';
import { REPUTATION } from '../../src/sim/ten-day/settings.ts';

const AMPLE_CASH = 1_000_000;

/** A row ends where one more copy, or more cash, is worth less than this. */
const NEGLIGIBLE = 0.5;

/** The day itself doesn't matter: the outlook holds all that is left of the run. */
function bestWorth(tomorrow: Outlook, reputation: number, change: Partial<Position> = {}): number {
  return allAtOnce(search({ day: 0, cash: AMPLE_CASH, stock: NO_BOOKS, reputation, ...change }, tomorrow)).worth;
}

export function ampleRow(tomorrow: Outlook): number[] {
  return Array.from({ length: REPUTATION.max + 1 }, (_, reputation) => Math.round(bestWorth(tomorrow, reputation)));
}

export function wasteRow(tomorrow: Outlook, book: BookId, reputation: number): number[] {
  const empty = bestWorth(tomorrow, reputation);
  const row = [0];
  for (let copies = 1, before = empty; ; copies++) {
    const worth = bestWorth(tomorrow, reputation, { stock: { ...NO_BOOKS, [book]: copies } });
    if (worth - before < NEGLIGIBLE) return row;
    row.push(Math.max(0, Math.round(empty + copies * BOOKS[book].cost - worth)));
    before = worth;
  }
}

export function shortfallRow(tomorrow: Outlook, reputation: number): number[] {
  const ample = bestWorth(tomorrow, reputation);
  const row: number[] = [];
  for (let cash = 0; ; cash += MEANS_STEP) {
    const lost = ample - bestWorth(tomorrow, reputation, { cash });
    if (lost < NEGLIGIBLE) return row;
    row.push(Math.round(lost));
  }
}

export function outlookBefore(tomorrow: Outlook): Outlook {
  return {
    ample: ampleRow(tomorrow),
    waste: perBook((book) => MARKS.map((mark) => wasteRow(tomorrow, book, mark))),
    shortfall: MARKS.map((mark) => shortfallRow(tomorrow, mark)),
  };
}
