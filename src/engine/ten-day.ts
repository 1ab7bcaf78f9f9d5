import { historyFormat, tenDayFormat } from '../saves/ten-day.ts';
import { fileRun, type History } from '../sim/ten-day/history.ts';
import { isOver, type Run } from '../sim/ten-day/run.ts';
import { start, step, type TenDay, type TenDayAction, type TenDayRefusal } from '../sim/ten-day/step.ts';
import type { Engine } from './engine.ts';
import type { Mode } from './game.ts';

/** All that the dashboard needs of a game, so that a challenge or a replay can be played on it too. */
export interface TenDayGame {
  readonly state: { readonly value: TenDay };
  act(action: TenDayAction): Promise<unknown>;
}

export const tenDayMode: Mode<TenDay, TenDayAction, TenDayRefusal> = { format: tenDayFormat, start, step };

export const historyMode: Mode<History, Run, never> = {
  format: historyFormat,
  start: () => ({ runs: [] }),
  step: fileRun,
};

/** Files the finished run, and only then starts the next. */
export async function playAgain(engine: Engine): Promise<void> {
  const game = engine.open(tenDayMode);
  const { run } = game.state.peek();
  if (!isOver(run)) return;
  const filed = await engine.open(historyMode).act(run);
  // Closing the result uncovers the notice that says why the run couldn't be filed.
  await game.act(filed.ok ? { type: 'restart', seed: engine.newSeed() } : { type: 'closeResult' });
}
