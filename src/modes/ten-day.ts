import type { Engine } from '../engine/engine.ts';
import type { Mode } from '../engine/game.ts';
import { historyFormat, tenDayFormat } from '../saves/ten-day.ts';
import { type History, type HistoryAction, MOST_LOOSE_RUNS, stepHistory } from '../sim/ten-day/history.ts';
import { isOver } from '../sim/ten-day/run.ts';
import { start, step, type TenDay, type TenDayAction, type TenDayRefusal } from '../sim/ten-day/step.ts';

/** All that the dashboard needs of a game, so that a challenge or a replay can be played on it too. */
export interface TenDayGame {
  readonly state: { readonly value: TenDay };
  act(action: TenDayAction): Promise<unknown>;
}

export const tenDayMode: Mode<TenDay, TenDayAction, TenDayRefusal> = { format: tenDayFormat, start, step };

export const historyMode: Mode<History, HistoryAction, 'notLoose'> = {
  format: historyFormat,
  start: () => ({ volumes: [], runs: [] }),
  step: stepHistory,
};

/** Files the finished run, and only then starts the next. */
export async function playAgain(engine: Engine): Promise<void> {
  const game = engine.open(tenDayMode);
  const { run } = game.state.peek();
  if (!isOver(run)) return;
  const history = engine.open(historyMode);
  const filed = await history.act({ type: 'file', run });
  // Closing the result uncovers the notice that says why the run couldn't be filed.
  await game.act(filed.ok ? { type: 'restart', seed: engine.newSeed(), filed: run } : { type: 'closeResult' });
  // Needed once in many runs. Should it fail, they stay loose until the next time.
  if (filed.ok && filed.state.runs.length >= MOST_LOOSE_RUNS) {
    await import('./binding.ts').then((module) => module.bindOlderRuns(engine.database, history)).catch(() => {});
  }
}
