// How the calendar, the news, the table and the shop's extensions add up on one day.

import { sum, tableOf } from '../../table.ts';
import { EXTENSIONS } from '../content/extensions.ts';
import { GOODS, SHELF_IDS, type ShelfId } from '../content/goods.ts';
import { HEADLINES, type Upshot } from '../content/headlines.ts';
import { type TitleId, titleOf } from '../content/titles.ts';
import { OCCASIONS, type Sway, WEEKS } from '../content/weeks.ts';
import { YEAR } from '../content/year-settings.ts';
import { isGentle, occasionsOn, weekOf } from './calendar.ts';
import type { Career } from './career.ts';
import { fits } from './judge.ts';
import type { Clipping } from './paper.ts';
import type { Shelf } from './shelf.ts';

export interface Trade {
  readonly visitors: number;
  readonly wanted: Readonly<Record<ShelfId, number>>;
  readonly pays: Readonly<Record<ShelfId, number>>;
}

export interface TodaysTrade extends Trade {
  /** The table's part of `pays`. */
  readonly lift: Readonly<Record<ShelfId, number>>;
}

export function combined(sways: readonly Sway[]): Trade {
  const product = (of: (sway: Sway) => number | undefined): number =>
    sways.reduce((total, sway) => total * (of(sway) ?? 1), 1);
  return {
    visitors: product(({ visitors }) => visitors),
    wanted: tableOf(SHELF_IDS, (shelf) => product(({ wanted }) => wanted?.[shelf])),
    pays: tableOf(SHELF_IDS, (shelf) => sum(sways, ({ pays }) => pays?.[shelf] ?? 0)),
  };
}

/** All that can be read off the calendar, however far ahead. */
export function swaysOfDay(day: number): Sway[] {
  return isGentle(day) ? [] : [WEEKS[weekOf(day)], ...occasionsOn(day).map((occasion) => OCCASIONS[occasion])];
}

export function upshotOf({ headline, part }: Pick<Clipping, 'headline' | 'part'>): Upshot {
  return (part !== 'no' && HEADLINES[headline][part]) || {};
}

export function suitsWeek(title: TitleId, day: number): boolean {
  return !isGentle(day) && fits({ any: WEEKS[weekOf(day)].traits }, title);
}

export function liftFromTable(table: readonly TitleId[], day: number, shelf: ShelfId): number {
  const suited = table.filter((title) => titleOf(title).shelf === shelf && suitsWeek(title, day));
  return Math.min(suited.length, YEAR.tableLift.titles) * YEAR.tableLift.points;
}

function workOutTrade({ day, paper, growth, books }: Career): TodaysTrade {
  const lift = tableOf(SHELF_IDS, (shelf) => liftFromTable(books.table, day, shelf));
  const trade = combined([
    ...swaysOfDay(day),
    ...paper.clippings.filter((clipping) => clipping.swaysOn === day).map(upshotOf),
    ...growth.extensions.map((id) => EXTENSIONS[id]),
    { pays: lift },
  ]);
  return { ...trade, lift };
}

let latest:
  | { readonly of: Pick<Career, 'day' | 'paper' | 'growth' | 'books'>; readonly trade: TodaysTrade }
  | undefined;

/** Every customer and forecast asks, and the answer seldom changes, so the last one is kept. */
export function tradeOf(career: Career): TodaysTrade {
  const { day, paper, growth, books } = career;
  if (
    latest?.of.day !== day ||
    latest.of.paper.clippings !== paper.clippings ||
    latest.of.growth.extensions !== growth.extensions ||
    latest.of.books.table !== books.table
  )
    latest = { of: { day, paper, growth, books }, trade: workOutTrade(career) };
  return latest.trade;
}

/** How strongly a shelf draws customers today. */
export function pullOf(career: Career, shelf: ShelfId): number {
  return GOODS[shelf].demand * tradeOf(career).wanted[shelf];
}

/** A shelf's markup as today's buyers feel it. */
export function feltMarkup(career: Career, { id, markup }: Shelf): number {
  return markup - tradeOf(career).pays[id];
}

/** The day whose customers would meet what is done now: tomorrow, once the shop has closed. */
export function tradingDay({ day, today }: Career): number {
  return day + Number(today.closed);
}

/** The career under that day's calendar, for weighing prices and the table. */
export function onTradingDay(career: Career): Career {
  return career.today.closed ? { ...career, day: tradingDay(career) } : career;
}
