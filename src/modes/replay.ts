import { computed } from '@preact/signals';
import type { Engine } from '../engine/engine.ts';
import type { Mode } from '../engine/game.ts';
import { replayFormat } from '../saves/replay.ts';
import { isSameRun } from '../sim/ten-day/history.ts';
import { type ReplayAction, type Replays, replayOf, stepReplays } from '../sim/ten-day/replays.ts';
import { isOver, type Run } from '../sim/ten-day/run.ts';
import type { TenDayRefusal } from '../sim/ten-day/step.ts';
import { boundRuns } from './history.ts';
import { historyMode, type TenDayGame, tenDayMode } from './ten-day.ts';

export const replayMode: Mode<Replays, ReplayAction, TenDayRefusal> = {
  format: replayFormat,
  start: () => ({ boards: [] }),
  step: stepReplays,
};

/**
 * A replay is known as one by the earlier run on its luck. Where an import has taken that run away, the replay
 * would pass for a game, so it waits on its board for the run's return.
 */
function finishedOnBoards(engine: Engine, filed: readonly Run[]): Run[] {
  const own = [engine.open(tenDayMode).state.value.run].filter(isOver);
  const lucks = new Set([...filed, ...own].map(({ seed }) => seed));
  const replays = engine.open(replayMode).state.value.boards.map(({ run }) => run);
  return [...own, ...replays.filter((run) => isOver(run) && lucks.has(run.seed))];
}

/** Oldest first: the history, and then the runs that have ended but are yet to be filed in it. */
export function finishedRuns(engine: Engine, bound: readonly Run[]): readonly Run[] {
  const runs = [...bound, ...engine.open(historyMode).state.value.runs];
  return [...runs, ...finishedOnBoards(engine, runs).filter((run) => !runs.some((filed) => isSameRun(filed, run)))];
}

/** Gives the runs that are now in the history, where their places no longer change. */
export async function fileFinished(engine: Engine): Promise<Run[]> {
  const filed: Run[] = [];
  const history = engine.open(historyMode);
  const { runs: bound } = await boundRuns(engine, history.state.peek());
  for (const run of finishedOnBoards(engine, [...bound, ...history.state.peek().runs])) {
    const isBound = bound.some((other) => isSameRun(run, other));
    if (!isBound && !(await history.act({ type: 'file', run })).ok) break;
    filed.push(run);
  }
  return filed;
}

/** Readies the boards for a replay. A finished run leaves its board only once filed, and one under way never does. */
export async function clearFinishedReplays(engine: Engine): Promise<void> {
  for (const filed of await fileFinished(engine)) await engine.open(replayMode).act({ type: 'clear', filed });
}

/** One luck's board, as a game for the dashboard. */
export function replayOn(engine: Engine, seed: number): TenDayGame {
  const game = engine.open(replayMode);
  return {
    state: computed(() => replayOf(game.state.value, seed)),
    act: (move) => (move.type === 'restart' ? clearFinishedReplays(engine) : game.act({ type: 'play', seed, move })),
  };
}
