import { addsUp } from '../sim/ten-day/audit.ts';
import { BOOK_IDS, perBook } from '../sim/ten-day/books.ts';
import { EVENT_IDS } from '../sim/ten-day/events.ts';
import type { History } from '../sim/ten-day/history.ts';
import { isOver, type LogEntry, type Run } from '../sim/ten-day/run.ts';
import { DAYS, MARKUP, MAX_TYPED_LENGTH, QUANTITY, REPUTATION } from '../sim/ten-day/settings.ts';
import type { TenDay } from '../sim/ten-day/step.ts';
import type { Format } from './format.ts';
import type { Schema } from './schema.ts';
import { count, either, type Fields, flag, list, oneOf, record, seed, where, whole } from './schema.ts';

const books = record(perBook(() => count));
const day = whole({ min: 1, max: DAYS });
const typed = where<string>((text) => typeof text === 'string' && text.length <= MAX_TYPED_LENGTH);

const logEntry = either<LogEntry>(
  record({ kind: oneOf(['bought', 'short']), day, book: oneOf(BOOK_IDS), quantity: whole(QUANTITY) }),
  record({ kind: oneOf(['opened']), day, event: oneOf(EVENT_IDS), markup: whole(MARKUP), sold: books, revenue: count }),
  record({ kind: oneOf(['skipped']), day }),
);

export const runFields: Fields<Run> = {
  seed,
  day: whole({ min: 1, max: DAYS + 1 }),
  cash: whole(),
  profit: whole(),
  reputation: whole(REPUTATION),
  stock: books,
  booksSold: count,
  log: list(logEntry),
};

export const tenDayFields: Fields<TenDay> = {
  run: record(runFields, addsUp),
  typed: record({ ...perBook(() => typed), markup: typed }),
  resultClosed: flag,
};

export const tenDayFormat: Format<TenDay> = { key: 'ten-day', migrations: [], schema: record(tenDayFields) };

export const finishedRuns: Schema<readonly Run[]> = list(
  record(runFields, (finished) => isOver(finished) && addsUp(finished)),
);
const volumeName = where<string>((name) => typeof name === 'string');

/** Apart from the run in play, so that a tap costs the same after a thousand runs. */
export const historyFormat: Format<History> = {
  key: 'history',
  migrations: [(older: object) => ({ ...older, volumes: [] })],
  schema: record({ volumes: list(volumeName), runs: finishedRuns }),
};
