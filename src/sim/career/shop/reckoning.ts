// What the owner's prices, table and buying did to a day's profit, by the odds that the customers follow.
import { best, sum } from '../../table.ts';
import { GOODS, type ShelfId } from '../content/goods.ts';
import { SETTINGS } from '../content/settings.ts';
import { type TitleId, titleOf } from '../content/titles.ts';
import { YEAR } from '../content/year-settings.ts';
import { isGentle } from '../core/calendar.ts';
import type { Career } from '../core/career.ts';
import { priceOf, type Shelf } from '../core/shelf.ts';
import { suitsWeek, tradeOf } from '../core/trade.ts';
import { savedBy } from '../paper/deals.ts';
import { taxOn } from './bills.ts';
import { demandFor } from './forecast.ts';
import type { Reckoning } from './report.ts';
import { shedRent } from './storeroom.ts';

/** Over a whole day, with stock enough. */
export function expectedMargin(career: Career): number {
  const margin = (shelf: Shelf): number => priceOf(shelf) - taxOn(priceOf(shelf)) - GOODS[shelf.id].cost;
  return sum(career.shelves, (shelf) => demandFor(career, shelf, 0) * margin(shelf));
}

function pricedAt(career: Career, markup: number, only?: ShelfId): Career {
  const shelves = career.shelves.map((shelf) => (!only || shelf.id === only ? { ...shelf, markup } : shelf));
  return { ...career, shelves };
}

function showing(career: Career, table: readonly TitleId[]): Career {
  return { ...career, books: { ...career.books, table } };
}

/** The markup that earns most today, among those that buyers wouldn't hold against the shop. */
function betterPrice(career: Career, shelf: Shelf): Reckoning {
  const highest = Math.min(SETTINGS.markup.max, YEAR.reckoning.bearableMarkup + tradeOf(career).pays[shelf.id]);
  const marginAt = (markup: number): number => expectedMargin(pricedAt(career, markup, shelf.id));
  const markup = best(
    [0, 10, 20, 30].map((less) => highest - less),
    marginAt,
  ) as number;
  const amount = marginAt(markup) - expectedMargin(career);
  return { kind: markup > shelf.markup ? 'tooCheap' : 'tooDear', amount, shelf: shelf.id };
}

function oneMoreTitle(career: Career, shelf: ShelfId): Reckoning {
  const { known, table } = career.books;
  const unshown = known.filter(
    (one) => titleOf(one).shelf === shelf && suitsWeek(one, career.day) && !table.includes(one),
  );
  const amount = expectedMargin(showing(career, [...table, ...unshown.slice(0, 1)])) - expectedMargin(career);
  return { kind: 'bareTable', amount, shelf };
}

export function reckon(career: Career): Reckoning | null {
  if (isGentle(career.day)) return null;
  const margin = expectedMargin(career);
  const takings = sum(career.shelves, (shelf) => demandFor(career, shelf, 0) * priceOf(shelf));
  // A day cut short, or short of stock, had less riding on each choice.
  const share = Math.min(1, career.ledger.revenue / takings);
  const estimates: Reckoning[] = [
    { kind: 'prices', amount: margin - expectedMargin(pricedAt(career, SETTINGS.markup.start)), shelf: null },
    { kind: 'table', amount: margin - expectedMargin(showing(career, [])), shelf: null },
    ...career.shelves.flatMap((shelf) => [betterPrice(career, shelf), oneMoreTitle(career, shelf.id)]),
  ];
  const { deal } = career.paper;
  const greatest = best<Reckoning>(
    [
      ...estimates.map((one) => ({ ...one, amount: Math.round(one.amount * share) })),
      { kind: 'deal', amount: deal ? savedBy(deal) : 0, shelf: deal?.shelf ?? null },
      { kind: 'overstock', amount: shedRent(career), shelf: null },
    ],
    ({ amount }) => amount,
  );
  return greatest && greatest.amount >= YEAR.reckoning.leastAmount ? greatest : null;
}
