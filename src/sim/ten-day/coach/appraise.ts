import { markUp } from '../../price.ts';
import { clamp } from '../../range.ts';
import { BOOK_IDS, BOOKS, type BookId, countBooks, type PerBook, perBook } from '../books.ts';
import { EVENT_IDS, EVENTS } from '../events.ts';
import { wordOfMouth } from '../sales.ts';
import { REPUTATION } from '../settings.ts';
import { type Choice, costOf, type Position } from './choice.ts';
import { type Chance, demandOdds, mostDemand, salesOdds } from './odds.ts';
import { meansOf, type Outlook, type Prospect, prospectAt } from './outlook.ts';

/** One morning at one markup. A worth is the cash that is expected to be gained from here to the end. */
export interface Market {
  readonly markup: number;
  /** Exact over every event and every demand of today, with the outlook for the days after. */
  worth(order: PerBook): number;
  /**
   * By copies ordered, up to the most that could sell today: a title's part of `worth`, were the day
   * sure to be busy and tomorrow's cash ample. Titles then don't affect each other, and no order is
   * worth more than its three parts.
   */
  ceilings(book: BookId): number[];
}

export interface Appraiser {
  marketAt(markup: number): Market;
  worth(choice: Choice): number;
}

export function worthOfMorning(prospect: Prospect, cash: number, stock: PerBook): number {
  return (
    prospect.ample +
    prospect.stockWorth('novel', stock.novel) +
    prospect.stockWorth('business', stock.business) +
    prospect.stockWorth('kids', stock.kids) -
    prospect.shortfall(meansOf(cash, stock))
  );
}

/** One title's revenue and the worth of what is left, from each event's demand and worths of stock. */
function expectedTakings(odds: readonly Chance[][], kept: readonly number[][], shelf: number, price: number): number {
  let total = 0;
  // The coach's innermost loop. It counts, since iterators are slow until the engine has warmed up.
  for (let event = 0; event < odds.length; event++) {
    const demand = odds[event] as Chance[];
    const worths = kept[event] as number[];
    for (let at = 0; at < demand.length; at++) {
      const { copies, chance } = demand[at] as Chance;
      const sold = Math.min(copies, shelf);
      total += chance * (sold * price + (worths[shelf - sold] as number));
    }
  }
  return total / odds.length;
}

export function appraise({ cash, reputation, stock }: Position, tomorrow: Outlook): Appraiser {
  const prospectAfter = (change: number): Prospect => prospectAt(tomorrow, clamp(reputation + change, REPUTATION));
  const shelvesWith = (order: PerBook): PerBook => perBook((book) => stock[book] + order[book]);
  const events = EVENT_IDS.map((id) => ({
    id,
    ...EVENTS[id],
    busy: prospectAfter(EVENTS[id].reputation + REPUTATION.busyDay),
    /** By books sold, for the days that fall short of busy. */
    slow: Array.from({ length: REPUTATION.busyFrom }, (_, sold) =>
      prospectAfter(EVENTS[id].reputation + wordOfMouth(sold)),
    ),
  }));
  const ampleIfBusy = events.reduce((sum, event) => sum + event.cash + event.busy.ample, 0) / events.length;
  const keptIfBusy = perBook((book) => {
    const fullest = Math.max(stock[book], mostDemand(book, reputation));
    return events.map(({ busy }) => Array.from({ length: fullest + 1 }, (_, copies) => busy.stockWorth(book, copies)));
  });

  function marketAt(markup: number): Market {
    const price = perBook((book) => markUp(BOOKS[book].basePrice, markup));
    const days = events.map((event) => ({
      event,
      demand: perBook((book) => demandOdds(book, event.id, markup, reputation + event.reputation)),
    }));

    function worth(order: PerBook): number {
      const shelf = shelvesWith(order);
      const spent = costOf(order);
      let total = 0;
      for (const { event, demand } of days) {
        const sales = perBook((book) => salesOdds(demand[book], shelf[book]));
        for (const novel of sales.novel) {
          for (const business of sales.business) {
            for (const kids of sales.kids) {
              const revenue = novel.copies * price.novel + business.copies * price.business + kids.copies * price.kids;
              const gain = revenue + event.cash - spent;
              const prospect = event.slow[novel.copies + business.copies + kids.copies] ?? event.busy;
              const later = worthOfMorning(prospect, cash + gain, {
                novel: shelf.novel - novel.copies,
                business: shelf.business - business.copies,
                kids: shelf.kids - kids.copies,
              });
              total += novel.chance * business.chance * kids.chance * (gain + later);
            }
          }
        }
      }
      return total / days.length;
    }

    function ceilings(book: BookId): number[] {
      const odds = days.map(({ demand }) => demand[book]);
      const most = odds.reduce((high, demand) => Math.max(high, demand[demand.length - 1]?.copies ?? 0), 0);
      const parts: number[] = [];
      for (let ordered = 0; !ordered || stock[book] + ordered <= most; ordered++) {
        const takings = expectedTakings(odds, keptIfBusy[book], stock[book] + ordered, price[book]);
        parts.push(takings - ordered * BOOKS[book].cost + ampleIfBusy / BOOK_IDS.length);
      }
      return parts;
    }

    return { markup, worth, ceilings };
  }

  return {
    marketAt,
    worth({ order, markup }) {
      const shelf = shelvesWith(order);
      if (markup !== undefined && countBooks(shelf) > 0) return marketAt(markup).worth(order);
      return worthOfMorning(prospectAfter(REPUTATION.skippedDay), cash - costOf(order), shelf) - costOf(order);
    },
  };
}
