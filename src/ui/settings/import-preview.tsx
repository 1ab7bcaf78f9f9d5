import type { VNode } from 'preact';
import { careerMode } from '../../engine/career.ts';
import { challengeMode } from '../../engine/challenge.ts';
import type { Mode } from '../../engine/game.ts';
import { replayMode } from '../../engine/replay.ts';
import { historyMode, tenDayMode } from '../../engine/ten-day.ts';
import { type Imported, stateIn } from '../../engine/transfer.ts';
import { isOver, isUnderWay } from '../../sim/ten-day/run.ts';
import { settingsText } from '../../text/settings.ts';
import { nameOfSave } from '../../text/shell.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { type Fact, Facts } from './parts.tsx';

const text = settingsText.import;

function contentsOf(imported: Imported): Fact[] {
  function fact<State>(mode: Mode<State, never, unknown>, describe: (state: State) => string): Fact[] {
    const state = stateIn(imported, mode);
    return state ? [[nameOfSave(mode.format.key), describe(state)]] : [];
  }
  return [
    ...fact(tenDayMode, ({ run }) => text.run(run, isOver(run))),
    ...fact(careerMode, ({ career }) => text.career(career.day, career.balance)),
    ...fact(challengeMode, ({ results, attempts }) =>
      text.challenges(results.length, attempts.filter(({ board }) => isUnderWay(board.run)).length),
    ),
    ...fact(historyMode, ({ runs }) => text.runs(runs.length)),
    ...fact(replayMode, ({ boards }) => text.replays(boards.filter(({ run }) => isUnderWay(run)).length)),
  ];
}

interface Props {
  imported: Imported;
  onConfirm(): void;
  onCancel(): void;
}

export function ImportPreview({ imported, onConfirm, onCancel }: Props): VNode {
  return (
    <Dialog title={text.ask} onClose={onCancel}>
      {imported.exportedAt && <p class="help">{text.exportedAt(imported.exportedAt)}</p>}
      <Facts facts={contentsOf(imported)} />
      <p class="help">{text.consequence}</p>
      <div class="buttons">
        <Button onClick={onCancel}>{settingsText.cancel}</Button>
        <Button look="accent" onClick={onConfirm}>
          {text.confirm}
        </Button>
      </div>
    </Dialog>
  );
}
