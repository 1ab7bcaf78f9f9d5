// What the owner's prices, table and buying did to a day's profit. Each estimate starts from what the tills really sold.

import { best, sum } from '../../table.ts';
import type { ShelfId } from '../content/goods.ts';
import { GOODS } from '../content/goods.ts';
import { SETTINGS } from '../content/settings.ts';
import { titleOf } from '../content/titles.ts';
import { YEAR } from '../content/year-settings.ts';
import { isGentle } from '../core/calendar.ts';
import type { Career } from '../core/career.ts';
import { savedBy } from '../core/paper.ts';
import type { Shelf } from '../core/shelf.ts';
import { markupAt, priceOf, shelfOf } from '../core/shelf.ts';
import type { TillLine } from '../core/today.ts';
import { liftFromTable, suitsWeek, tradeOf } from '../core/trade.ts';
import { taxOn } from './bills.ts';
import { demandFor } from './forecast.ts';
import type { Reckoning } from './report.ts';
import { shedRent } from './storeroom.ts';

function marginOn(shelf: ShelfId, price: number): number {
  return price - taxOn(price) - GOODS[shelf].cost;
}

/** Over a whole day, with stock enough. */
export function expectedMargin(career: Career): number {
  return sum(career.shelves, (shelf) => demandFor(career, shelf, 0) * marginOn(shelf.id, priceOf(shelf)));
}

/** What one line of the till roll would have earned at another markup, or with another lift from the table. */
function marginHad(career: Career, line: TillLine, other: { markup?: number; lift?: number }): number {
  const shelf = shelfOf(career, line.shelf) as Shelf;
  const { markup = markupAt(shelf, line.price), lift = line.lift } = other;
  const demandAt = (asked: number, lifted: number): number =>
    demandFor(career, { ...shelf, markup: asked - lifted + tradeOf(career).lift[shelf.id] }, 0);
  const asSold = demandAt(markupAt(shelf, line.price), line.lift);
  const copies = asSold ? (line.copies * demandAt(markup, lift)) / asSold : line.copies;
  return copies * marginOn(shelf.id, priceOf({ ...shelf, markup }));
}

/** How much more than they did these lines would have earned, had things been otherwise. */
function difference(
  career: Career,
  lines: readonly TillLine[],
  otherwise: (line: TillLine) => { markup?: number; lift?: number },
): number {
  return sum(lines, (line) => marginHad(career, line, otherwise(line)) - marginHad(career, line, {}));
}

/** The markup that would have earned most, among those that buyers wouldn't hold against the shop. */
function betterPrice(career: Career, shelf: Shelf, lines: readonly TillLine[]): Reckoning {
  const highest = Math.min(SETTINGS.markup.max, YEAR.reckoning.bearableMarkup + tradeOf(career).pays[shelf.id]);
  const gainAt = (markup: number): number => difference(career, lines, () => ({ markup }));
  const markup = best(
    YEAR.reckoning.stepsDown.map((less) => highest - less),
    gainAt,
  ) as number;
  const isHigher = sum(lines, ({ copies, price }) => copies * (priceOf({ ...shelf, markup }) - price)) > 0;
  return { kind: isHigher ? 'tooCheap' : 'tooDear', amount: gainAt(markup), shelf: shelf.id };
}

function oneMoreTitle(career: Career, { id }: Shelf, lines: readonly TillLine[]): Reckoning {
  const { known, table } = career.books;
  const unshown = known.filter(
    (one) => titleOf(one).shelf === id && suitsWeek(one, career.day) && !table.includes(one),
  );
  const added = liftFromTable([...table, ...unshown.slice(0, 1)], career.day, id) - tradeOf(career).lift[id];
  return { kind: 'bareTable', amount: difference(career, lines, ({ lift }) => ({ lift: lift + added })), shelf: id };
}

export function reckon(career: Career): Reckoning | null {
  if (isGentle(career.day)) return null;
  const { tillRoll } = career.today;
  const { deal } = career.paper;
  const greatest = best<Reckoning>(
    [
      { kind: 'prices', amount: -difference(career, tillRoll, () => ({ markup: SETTINGS.markup.start })), shelf: null },
      { kind: 'table', amount: -difference(career, tillRoll, () => ({ lift: 0 })), shelf: null },
      ...career.shelves.flatMap((shelf) => {
        const lines = tillRoll.filter((line) => line.shelf === shelf.id);
        return [betterPrice(career, shelf, lines), oneMoreTitle(career, shelf, lines)];
      }),
      { kind: 'deal', amount: deal ? savedBy(deal) : 0, shelf: deal?.shelf ?? null },
      { kind: 'overstock', amount: shedRent(career), shelf: null },
    ],
    ({ amount }) => amount,
  );
  return greatest && greatest.amount >= YEAR.reckoning.leastAmount
    ? { ...greatest, amount: Math.round(greatest.amount) }
    : null;
}
