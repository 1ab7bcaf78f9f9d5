import { type BookId, type PerBook, perBook } from './books.ts';
import type { EventId } from './events.ts';
import { DAYS, REPUTATION, STARTING_CASH, TARGET_PROFIT } from './settings.ts';

export interface Shop {
  readonly cash: number;
  readonly profit: number;
  readonly reputation: number;
  readonly stock: PerBook;
}

export interface Purchase {
  /** `short` is a purchase that the cash didn't cover. */
  readonly kind: 'bought' | 'short';
  readonly day: number;
  readonly book: BookId;
  readonly quantity: number;
}

export interface OpenDay {
  readonly kind: 'opened';
  readonly day: number;
  readonly event: EventId;
  readonly markup: number;
  readonly sold: PerBook;
  readonly revenue: number;
}

export type LogEntry = Purchase | OpenDay | { readonly kind: 'skipped'; readonly day: number };

export interface Run extends Shop {
  readonly seed: number;
  /** The day about to be played; `DAYS + 1` once the run is over. */
  readonly day: number;
  readonly booksSold: number;
  /** Oldest first. With the seed, it is enough to replay the run. */
  readonly log: readonly LogEntry[];
}

export function newRun(seed: number): Run {
  return {
    seed,
    day: 1,
    cash: STARTING_CASH,
    profit: 0,
    reputation: REPUTATION.start,
    stock: perBook(() => 0),
    booksSold: 0,
    log: [],
  };
}

export function isOver(run: Run): boolean {
  return run.day > DAYS;
}

/** Begun and not finished: a run that nothing may replace. */
export function isUnderWay(run: Run): boolean {
  return run.log.length > 0 && !isOver(run);
}

export function metTarget(run: Run): boolean {
  return run.profit >= TARGET_PROFIT;
}

export function lastEvent(run: Run): EventId | undefined {
  return run.log.filter((entry) => entry.kind === 'opened').pop()?.event;
}
