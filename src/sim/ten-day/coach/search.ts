import { BOOK_IDS, countBooks, perBook } from '../books.ts';
import { MARKUP } from '../settings.ts';
import { appraise, type Market } from './appraise.ts';
import { type Choice, costOf, NO_BOOKS, type Position } from './choice.ts';
import type { Outlook } from './outlook.ts';
import type { Thinking } from './thinking.ts';

export interface Advice extends Choice {
  /** The cash that this choice, and best play after it, is expected to gain by the end. */
  readonly worth: number;
}

/** Worths this close differ only by floating point. */
const HAIR = 1e-6;

/** A markup, and the most that any order could be worth at it. */
interface Lead {
  readonly markup: number;
  readonly ceiling: number;
}

function leadOf(market: Market): Lead {
  const ceiling = BOOK_IDS.reduce((sum, book) => sum + Math.max(...market.ceilings(book)), 0);
  return { markup: market.markup, ceiling };
}

/** Of two that are equally good, the smaller order wins. */
function better(one: Advice, other: Advice): Advice {
  if (Math.abs(one.worth - other.worth) > HAIR) return one.worth > other.worth ? one : other;
  return countBooks(other.order) < countBooks(one.order) ? other : one;
}

/** Tries the largest orders first: they tend to be good, and so rule out most of the rest. */
function improve(known: Advice, market: Market, { cash, stock }: Position): Advice {
  const parts = perBook(market.ceilings);
  let best = known;
  for (let novel = parts.novel.length - 1; novel >= 0; novel--) {
    for (let business = parts.business.length - 1; business >= 0; business--) {
      for (let kids = parts.kids.length - 1; kids >= 0; kids--) {
        const ceiling = (parts.novel[novel] ?? 0) + (parts.business[business] ?? 0) + (parts.kids[kids] ?? 0);
        if (ceiling < best.worth - HAIR) continue;
        const order = { novel, business, kids };
        const allowed = costOf(order) <= Math.max(0, cash) && countBooks(order) + countBooks(stock) > 0;
        if (allowed) best = better(best, { order, markup: market.markup, worth: market.worth(order) });
      }
    }
  }
  return best;
}

/** Branch and bound over every markup and every order that the cash covers. */
export function* search(position: Position, tomorrow: Outlook): Thinking<Advice> {
  const appraiser = appraise(position, tomorrow);
  const leads: Lead[] = [];
  for (let markup: number = MARKUP.min; markup <= MARKUP.max; markup++) {
    leads.push(leadOf(appraiser.marketAt(markup)));
    yield;
  }
  // Ties are settled here, since older engines don't sort stably.
  leads.sort((one, other) => other.ceiling - one.ceiling || one.markup - other.markup);

  const closed = { order: NO_BOOKS, markup: undefined };
  let best: Advice = { ...closed, worth: appraiser.worth(closed) };
  for (const lead of leads) {
    if (lead.ceiling < best.worth - HAIR) break;
    best = improve(best, appraiser.marketAt(lead.markup), position);
    yield;
  }
  return best;
}
