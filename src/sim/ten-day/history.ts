import { accept, type Outcome } from '../outcome.ts';
import type { Run } from './run.ts';

/** Finished runs, oldest first. */
export interface History {
  readonly runs: readonly Run[];
}

export function isSameRun(one: Run, other: Run): boolean {
  return one.seed === other.seed && JSON.stringify(one.log) === JSON.stringify(other.log);
}

/** Filing a run twice keeps one copy, so an interrupted restart can simply be repeated. */
export function fileRun(history: History, run: Run): Outcome<History, never> {
  return accept(history.runs.some((other) => isSameRun(run, other)) ? history : { runs: [...history.runs, run] });
}
