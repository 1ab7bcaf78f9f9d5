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

function finishedOnBoards(engine: Engine): Run[] {
  const boards = [engine.open(tenDayMode).state.value, ...engine.open(replayMode).state.value.boards];
  return boards.map(({ run }) => run).filter(isOver);
}

/** Oldest first: the history, and then the runs that have ended but are yet to be filed in it. */
export function finishedRuns(engine: Engine, bound: readonly Run[]): readonly Run[] {
  const runs = [...bound, ...engine.open(historyMode).state.value.runs];
  return [...runs, ...finishedOnBoards(engine).filter((run) => !runs.some((filed) => isSameRun(filed, run)))];
}

/** Gives the runs that are now in the history, where their places no longer change. */
export async function fileFinished(engine: Engine): Promise<Run[]> {
  const filed: Run[] = [];
  const history = engine.open(historyMode);
  for (const run of finishedOnBoards(engine)) {
    const isBound = (await boundRuns(engine, history.state.peek())).runs.some((other) => isSameRun(run, other));
    if (isBound || (await history.act({ type: 'file', run })).ok) filed.push(run);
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
