import { accept, type Outcome } from '../outcome.ts';
import { isSameRun } from './history.ts';
import { isOver, type Run } from './run.ts';
import { start, step, type TenDay, type TenDayAction, type TenDayRefusal } from './step.ts';

/** Runs played again on an earlier run's luck. Each luck has a board of its own, so none displaces another. */
export interface Replays {
  readonly boards: readonly TenDay[];
}

export type ReplayAction =
  | { readonly type: 'play'; readonly seed: number; readonly move: Exclude<TenDayAction, { type: 'restart' }> }
  /** Gives up a replay under way. A finished one stays until it is filed. */
  | { readonly type: 'giveUp'; readonly seed: number }
  /** Frees the board of a run that is safe in the history. */
  | { readonly type: 'clear'; readonly filed: Run };

export function replayOf({ boards }: Replays, seed: number): TenDay {
  return boards.find(({ run }) => run.seed === seed) ?? start(seed);
}

export function stepReplays(replays: Replays, action: ReplayAction): Outcome<Replays, TenDayRefusal> {
  if (action.type !== 'play') {
    const leaves = (run: Run): boolean =>
      action.type === 'clear' ? isOver(run) && isSameRun(run, action.filed) : !isOver(run) && run.seed === action.seed;
    const boards = replays.boards.filter(({ run }) => !leaves(run));
    return accept(boards.length < replays.boards.length ? { boards } : replays);
  }
  const outcome = step(replayOf(replays, action.seed), action.move);
  if (!outcome.ok) return outcome;
  return accept({ boards: [...replays.boards.filter(({ run }) => run.seed !== action.seed), outcome.state] });
}
