import { accept, type Outcome } from '../outcome.ts';
import type { Run } from './run.ts';

/** Finished runs, oldest first. */
export interface History {
  readonly runs: readonly Run[];
}

/** Filing a run twice keeps one copy, so an interrupted restart can simply be repeated. */
export function fileRun(history: History, run: Run): Outcome<History, never> {
  const same = (other: Run): boolean =>
    other.seed === run.seed && JSON.stringify(other.log) === JSON.stringify(run.log);
  return accept(history.runs.some(same) ? history : { runs: [...history.runs, run] });
}
