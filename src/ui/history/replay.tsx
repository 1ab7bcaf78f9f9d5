import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { clearFinishedReplays, fileFinished, replayMode, replayOn } from '../../modes/replay.ts';
import type { Listed } from '../../sim/ten-day/bests.ts';
import { isSameRun } from '../../sim/ten-day/history.ts';
import { isOver, newRun } from '../../sim/ten-day/run.ts';
import { historyText } from '../../text/bundles/coaching.ts';
import { resultText } from '../../text/bundles/result.ts';
import { rupiah } from '../../text/numbers.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { redirect } from '../router.ts';
import { Subpage } from '../shell/subpage.tsx';
import { addresses } from '../ten-day/addresses.ts';
import { Board, DayBadge } from '../ten-day/board.tsx';
import { keepingPlace } from '../ten-day/keeping-place.ts';
import { QUIET_MS } from '../ten-day/result.tsx';
import { Stat } from '../ten-day/stats.tsx';

interface Props {
  engine: Engine;
  original: Listed;
  runs: readonly Listed[];
}

export function Replay({ engine, original, runs }: Props): VNode {
  const text = historyText.value.replay;
  const { seed } = original.run;
  const game = useMemo(() => keepingPlace(replayOn(engine, seed), () => addresses.replay(original.number)), [seed]);
  const { run, resultClosed } = game.state.value;
  const finished = isOver(run) ? runs.find((listed) => isSameRun(listed.run, run)) : undefined;
  const restart = (): unknown => clearFinishedReplays(engine);

  useEffect(() => {
    if (finished) fileFinished(engine);
  }, [!finished]);

  if (engine.open(replayMode).status.value !== 'ready') return <Subpage title={text.title} />;
  return (
    <Subpage title={text.title} intro={text.intro(original.number)} corner={<DayBadge run={run} genre={text.genre} />}>
      <p class="tip">{text.note(original.profit)}</p>
      <Board game={game} opening={newRun(seed)} onRestart={restart}>
        {finished && !resultClosed && (
          <Dialog
            icon="📚"
            title={finished.profit > original.profit ? text.better : text.done}
            quietMs={QUIET_MS}
            onClose={() => game.act({ type: 'closeResult' })}
          >
            <div class="stats">
              <Stat label={text.now} value={rupiah(finished.profit)} />
              <Stat label={text.before} value={rupiah(original.profit)} />
            </div>
            <div class="buttons">
              {/* Replacing uses up the dialog's own step in the history. */}
              <Button look="accent" onClick={() => redirect(addresses.review(finished.number))}>
                {text.toReview}
              </Button>
              <Button onClick={restart}>{resultText.value.tryAgain}</Button>
            </div>
          </Dialog>
        )}
      </Board>
    </Subpage>
  );
}
