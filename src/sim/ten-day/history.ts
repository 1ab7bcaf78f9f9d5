import { accept, type Outcome, refuse } from '../outcome.ts';
import type { Run } from './run.ts';

/** Part of the format: a history is counted without opening its volumes. */
export const RUNS_IN_A_VOLUME = 25;
export const MOST_LOOSE_RUNS: number = 2 * RUNS_IN_A_VOLUME;

/** Finished runs, oldest first. */
export interface Volume {
  readonly runs: readonly Run[];
}

/** The latest runs lie loose. Older ones are bound in volumes, which filing a run needn't open. */
export interface History extends Volume {
  /** Their names, oldest first. */
  readonly volumes: readonly string[];
}

export type HistoryAction =
  | { readonly type: 'file'; readonly run: Run }
  /** Lets go of the oldest loose runs, which are safe in these volumes. */
  | ({ readonly type: 'bind' } & History);

export function isSameRun(one: Run, other: Run | undefined): boolean {
  return one.seed === other?.seed && JSON.stringify(one.log) === JSON.stringify(other.log);
}

export function stepHistory(history: History, action: HistoryAction): Outcome<History, 'notLoose'> {
  const { volumes, runs } = history;
  if (action.type === 'file') {
    // Filing a run twice keeps one copy, so an interrupted restart can simply be repeated.
    return accept(runs.some((run) => isSameRun(run, action.run)) ? history : { volumes, runs: [...runs, action.run] });
  }
  if (!action.runs.every((run, index) => isSameRun(run, runs[index]))) return refuse('notLoose');
  return accept({ volumes: [...volumes, ...action.volumes], runs: runs.slice(action.runs.length) });
}
