import type { VNode } from 'preact';
import type { Engine } from '../../engine/engine.ts';
import { readDate } from '../../modes/calendar.ts';
import { challengeMode } from '../../modes/challenge.ts';
import type { BoundRuns } from '../../modes/history.ts';
import { finishedRuns, replayMode } from '../../modes/replay.ts';
import { historyMode, tenDayMode } from '../../modes/ten-day.ts';
import { listRuns } from '../../sim/ten-day/bests.ts';
import { resultOn } from '../../sim/ten-day/challenge/challenge.ts';
import { isSameRun } from '../../sim/ten-day/history.ts';
import { historyText } from '../../text/bundles/coaching.ts';
import { shellText } from '../../text/bundles/front.ts';
import { type Path, subpath } from '../router.ts';
import type { Services } from '../shell/services.ts';
import { DeadEnd, Subpage } from '../shell/subpage.tsx';
import { addresses, LAST_RUN, PRACTICE, REPLAY } from '../ten-day/addresses.ts';
import { Overview } from './overview.tsx';
import { Replay } from './replay.tsx';
import { ChallengeReview, RunReview } from './reviews.tsx';
import { useBoundRuns } from './use-bound-runs.ts';

function Missing(): VNode {
  const text = historyText.value;
  return (
    <Subpage title={shellText.value.history}>
      <DeadEnd title={text.missing} help={text.missingHelp} to={addresses.history} label={text.all} />
    </Subpage>
  );
}

function View({ engine, bound, path: [name, detail] }: { engine: Engine; bound: BoundRuns; path: Path }): VNode {
  const runs = listRuns(finishedRuns(engine, bound.runs));
  if (!name) return <Overview engine={engine} runs={runs} isWhole={bound.isWhole} />;

  const date = readDate(name);
  if (date !== undefined) {
    const result = resultOn(engine.open(challengeMode).state.value, date);
    return result ? <ChallengeReview engine={engine} result={result} practice={detail === PRACTICE} /> : <Missing />;
  }

  const { run: current } = engine.open(tenDayMode).state.value;
  const listed =
    name === LAST_RUN
      ? (runs.find(({ run }) => isSameRun(run, current)) ?? runs.filter(({ replayOf }) => !replayOf).pop())
      : runs[Number(name) - 1];
  if (!listed) return <Missing />;
  if (detail === REPLAY) return <Replay engine={engine} original={listed} runs={runs} />;
  return <RunReview engine={engine} listed={listed} />;
}

export function HistoryPage({ engine }: Services): VNode {
  const path = subpath.value;
  const bound = useBoundRuns(engine);
  const statuses = [
    engine.open(tenDayMode),
    engine.open(historyMode),
    engine.open(replayMode),
    engine.open(challengeMode),
  ].map((game) => game.status.value);
  // An unread save must not pass for an empty one. A damaged one has its notice, and needn't hide the rest.
  if (!bound || statuses.includes('loading') || statuses.includes('silent'))
    return <Subpage title={shellText.value.history} />;
  return <View key={path.join()} engine={engine} bound={bound} path={path} />;
}
