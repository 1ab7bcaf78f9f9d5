import { bestAt, type Listed } from '../../sim/ten-day/bests.ts';
import type { Challenges } from '../../sim/ten-day/challenge/challenge.ts';
import type { DateNumber } from '../../sim/ten-day/challenge/opening.ts';
import type { Replays } from '../../sim/ten-day/replays.ts';
import { isUnderWay } from '../../sim/ten-day/run.ts';
import { historyText } from '../../text/bundles/coaching.ts';
import { longDate } from '../../text/dates.ts';
import { addresses } from '../ten-day/addresses.ts';

/** A line of a list. Runs under way come first, and then the finished ones, newest first. */
export interface Entry {
  readonly to: string;
  readonly title: string;
  readonly detail: string;
  /** None while the run is under way. */
  readonly profit?: number;
  readonly isBest?: boolean;
  /** Of a finished challenge, whose stars are shown. */
  readonly date?: DateNumber;
}

export function runEntries(runs: readonly Listed[], { boards }: Replays): Entry[] {
  const text = historyText.value;
  const best = bestAt(runs, 'profit');
  const underWay = boards.flatMap(({ run }) => {
    const number = runs.find((listed) => listed.run.seed === run.seed)?.number;
    if (!number || !isUnderWay(run)) return [];
    return [{ to: addresses.replay(number), title: text.replayOf(number), detail: text.underWay(run.day) }];
  });
  const finished = runs.map(({ run, number, replayOf, profit }) => ({
    to: addresses.review(number),
    title: text.run(number),
    detail: replayOf ? text.replayOf(replayOf) : text.runDetail(run.booksSold, run.reputation),
    profit,
    isBest: number === best?.number,
  }));
  return [...underWay, ...finished.reverse()];
}

export function challengeEntries({ attempts, results }: Challenges): Entry[] {
  const text = historyText.value;
  const underWay = attempts
    .filter(({ board }) => isUnderWay(board.run))
    .map(({ date, board }) => ({
      to: addresses.challenge(date),
      title: longDate(date),
      detail: (results.some((result) => result.date === date) ? text.practising : text.underWay)(board.run.day),
    }));
  const finished = [...results]
    .sort((one, other) => other.date - one.date)
    .map(({ date, onTheDay, profit }) => ({
      to: addresses.challengeReview(date),
      title: longDate(date),
      detail: onTheDay ? text.onTheDay : text.afterTheDay,
      profit,
      date,
    }));
  return [...underWay, ...finished];
}
