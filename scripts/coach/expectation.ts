import { perBook } from '../../src/sim/ten-day/books.ts';
import { type Choice, costOf, type Position } from '../../src/sim/ten-day/coach/choice.ts';
import { demandOdds } from '../../src/sim/ten-day/coach/odds.ts';
import { EVENT_IDS, EVENTS } from '../../src/sim/ten-day/events.ts';
import { demandBeforeNoise, sellForADay } from '../../src/sim/ten-day/sales.ts';
import { DAYS } from '../../src/sim/ten-day/settings.ts';

export type Policy = (position: Position) => Choice;

interface Likely {
  readonly position: Position;
  readonly chance: number;
}

/** Every way that an open day can end. Each is played by the game's own rules, on a luck that brings it about. */
export function* morningsAfter(position: Position, { order, markup }: Choice): Generator<Likely> {
  if (markup === undefined) throw new Error('Only an open day has more than one ending.');
  const stock = perBook((book) => position.stock[book] + order[book]);
  const shop = { ...position, stock, cash: position.cash - costOf(order), profit: 0 };
  for (const event of EVENT_IDS) {
    const reputation = position.reputation + EVENTS[event].reputation;
    const odds = perBook((book) => demandOdds(book, event, markup, reputation));
    for (const novel of odds.novel) {
      for (const business of odds.business) {
        for (const kids of odds.kids) {
          const demand = { novel, business, kids };
          const noise = perBook((book) => demand[book].copies - demandBeforeNoise(book, event, markup, reputation));
          yield {
            position: { ...sellForADay(shop, markup, { event, noise }).shop, day: position.day + 1 },
            chance: (novel.chance * business.chance * kids.chance) / EVENT_IDS.length,
          };
        }
      }
    }
  }
}

/**
 * A policy's true profit over every luck there is, with no sampling. Mornings that differ only in
 * cash are merged at the least of it, so the policy never spends what one of them lacks.
 */
export function expectedProfit(opening: Position, policy: Policy): number {
  let profit = 0;
  let mornings: Likely[] = [{ position: opening, chance: 1 }];
  for (let day = opening.day; day <= DAYS; day++) {
    const next = new Map<string, Likely>();
    for (const morning of mornings) {
      const choice = policy(morning.position);
      if (costOf(choice.order) > morning.position.cash) throw new Error('The policy spent more than it had.');
      for (const { position, chance } of morningsAfter(morning.position, choice)) {
        profit += morning.chance * chance * (position.cash - morning.position.cash);
        const key = `${position.reputation} ${Object.values(position.stock)}`;
        const known = next.get(key);
        next.set(key, {
          position: known && known.position.cash < position.cash ? known.position : position,
          chance: (known?.chance ?? 0) + morning.chance * chance,
        });
      }
    }
    mornings = [...next.values()];
  }
  return profit;
}
