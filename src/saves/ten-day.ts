import { BOOK_IDS, perBook } from '../sim/books.ts';
import { EVENT_IDS } from '../sim/events.ts';
import { addsUp } from '../sim/ten-day/audit.ts';
import type { History } from '../sim/ten-day/history.ts';
import type { LogEntry, Run } from '../sim/ten-day/run.ts';
import { DAYS, MARKUP, MAX_TYPED_LENGTH, QUANTITY, REPUTATION } from '../sim/ten-day/settings.ts';
import type { TenDay } from '../sim/ten-day/step.ts';
import type { Format } from './format.ts';
import { count, either, type Fields, flag, list, oneOf, record, seed, whole } from './schema.ts';

const books = record(perBook(() => count));
const day = whole({ min: 1, max: DAYS });
const typed = (text: unknown): text is string => typeof text === 'string' && text.length <= MAX_TYPED_LENGTH;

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

const run = record(runFields, addsUp);

export const tenDayFields: Fields<TenDay> = {
  run,
  typed: record({ ...perBook(() => typed), markup: typed }),
  resultClosed: flag,
};

export const tenDayFormat: Format<TenDay> = { key: 'ten-day', migrations: [], schema: record(tenDayFields) };

/** Apart from the run in play, so that a tap costs the same after a thousand runs. */
export const historyFormat: Format<History> = {
  key: 'history',
  migrations: [],
  schema: record({ runs: list(run) }),
};
