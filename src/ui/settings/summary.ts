import type { Mode } from '../../engine/game.ts';
import { careerMode } from '../../modes/career.ts';
import { challengeMode } from '../../modes/challenge.ts';
import { countRuns } from '../../modes/history.ts';
import { replayMode } from '../../modes/replay.ts';
import { historyMode, tenDayMode } from '../../modes/ten-day.ts';
import { isOver, isUnderWay } from '../../sim/ten-day/run.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { nameOfSave } from '../../text/save-names.ts';
import type { Fact } from './parts.tsx';

/** One line for each mode among these states, which are by their keys. */
export function summaryOf(states: ReadonlyMap<string, unknown>): Fact[] {
  const text = settingsText.value.summary;
  function fact<State>(
    { format: { key } }: Mode<State, never, unknown, unknown>,
    describe: (state: State) => string,
  ): Fact[] {
    const state = states.get(key) as State | undefined;
    return state ? [[nameOfSave(key), describe(state)]] : [];
  }
  return [
    ...fact(tenDayMode, ({ run }) => text.run(run, isOver(run))),
    ...fact(careerMode, ({ career }) => text.career(career.day, career.balance)),
    ...fact(challengeMode, ({ results, attempts }) =>
      text.challenges(results.length, attempts.filter(({ board }) => isUnderWay(board.run)).length),
    ),
    ...fact(historyMode, (history) => text.runs(countRuns(history))),
    ...fact(replayMode, ({ boards }) => text.replays(boards.filter(({ run }) => isUnderWay(run)).length)),
  ];
}
