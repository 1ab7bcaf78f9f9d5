import type { BookId } from '../books.ts';
import { EVENT_IDS, EVENTS, type EventId } from '../events.ts';
import { demandBeforeNoise } from '../sales.ts';
import { DEMAND, MARKUP } from '../settings.ts';

export interface Chance {
  readonly copies: number;
  readonly chance: number;
}

/** How likely each day's demand is, fewest copies first: the share of the noise that rounds to it. */
export function demandOdds(book: BookId, event: EventId, markup: number, reputation: number): Chance[] {
  const demand = demandBeforeNoise(book, event, markup, reputation);
  const low = demand + DEMAND.noise.min;
  const high = demand + DEMAND.noise.max;
  const odds: Chance[] = [];
  for (let copies = Math.round(low); copies - 0.5 < high; copies++) {
    odds.push({ copies, chance: (Math.min(high, copies + 0.5) - Math.max(low, copies - 0.5)) / (high - low) });
  }
  return odds;
}

/** The most copies that a day could sell, at any markup and with any event. */
export function mostDemand(book: BookId, reputation: number): number {
  const demands = EVENT_IDS.map((id) => demandBeforeNoise(book, id, MARKUP.min, reputation + EVENTS[id].reputation));
  return Math.round(Math.max(...demands) + DEMAND.noise.max);
}

/** Any demand that empties the shelf is one and the same outcome. */
export function salesOdds(demand: readonly Chance[], shelf: number): Chance[] {
  const odds: Chance[] = [];
  let rest = 1;
  for (const outcome of demand) {
    if (outcome.copies >= shelf) {
      odds.push({ copies: shelf, chance: rest });
      break;
    }
    odds.push(outcome);
    rest -= outcome.chance;
  }
  return odds;
}
