import { addsUp } from '../sim/ten-day/audit.ts';
import type { Attempt, Challenges, Result } from '../sim/ten-day/challenge/challenge.ts';
import { isNotation } from '../sim/ten-day/challenge/notation.ts';
import { openingOf } from '../sim/ten-day/challenge/opening.ts';
import type { Format } from './format.ts';
import { flag, list, record, where, whole } from './schema.ts';
import { runFields, tenDayFields } from './ten-day.ts';

/** Up to the end of the year 9999, the last that a link can name. */
const date = whole({ min: 0, max: 2_932_896 });

function startedAsItsDateDoes({ date, board: { run } }: Attempt): boolean {
  const opening = openingOf(date);
  return run.seed === opening.seed && addsUp(run, opening);
}

function oneToADate(entries: readonly { date: number }[]): boolean {
  return new Set(entries.map((entry) => entry.date)).size === entries.length;
}

const board = record({ ...tenDayFields, run: record(runFields) });
const attempt = record<Attempt>({ date, onTheDay: flag, board }, startedAsItsDateDoes);
const result = record<Result>({ date, onTheDay: flag, profit: whole(), choices: where(isNotation) });

export const challengeFormat: Format<Challenges> = {
  key: 'challenge',
  migrations: [],
  schema: record<Challenges>(
    { attempts: list(attempt), results: list(result) },
    ({ attempts, results }) => oneToADate(attempts) && oneToADate(results),
  ),
};
