import { trueProfit } from './coach/choice.ts';
import { newRun, type Run } from './run.ts';

export interface Feats {
  readonly profit: number;
  readonly booksSold: number;
  /** The revenue of the run's best day. */
  readonly bestDay: number;
}

export interface Listed extends Feats {
  readonly run: Run;
  /** Its place in the history, from 1. */
  readonly number: number;
  /** The number of the earlier run whose luck it repeats. */
  readonly replayOf: number | undefined;
}

export function listRuns(runs: readonly Run[]): Listed[] {
  const firstOfSeed = new Map<number, number>();
  return runs.map((run, index) => {
    const replayOf = firstOfSeed.get(run.seed);
    firstOfSeed.set(run.seed, replayOf ?? index + 1);
    return {
      run,
      number: index + 1,
      replayOf,
      profit: trueProfit(newRun(run.seed), run),
      booksSold: run.booksSold,
      bestDay: run.log.reduce((most, entry) => Math.max(most, entry.kind === 'opened' ? entry.revenue : 0), 0),
    };
  });
}

/** The earliest run with the most of a feat. A replay knows its luck beforehand, so it sets no best. */
export function bestAt(runs: readonly Listed[], feat: keyof Feats): Listed | undefined {
  return runs
    .filter((listed) => !listed.replayOf)
    .reduce<Listed | undefined>((best, listed) => (best && best[feat] >= listed[feat] ? best : listed), undefined);
}
