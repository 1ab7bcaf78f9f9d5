import type { VNode } from 'preact';
import type { Engine } from '../../engine/engine.ts';
import { readDate } from '../../modes/calendar.ts';
import { challengeMode, practise } from '../../modes/challenge.ts';
import type { BoundRuns } from '../../modes/history.ts';
import { clearFinishedReplays, finishedRuns, replayMode } from '../../modes/replay.ts';
import { historyMode, tenDayMode } from '../../modes/ten-day.ts';
import { type Listed, listRuns } from '../../sim/ten-day/bests.ts';
import { attemptOn, resultOn } from '../../sim/ten-day/challenge/challenge.ts';
import { readChoices } from '../../sim/ten-day/challenge/notation.ts';
import { type DateNumber, openingOf } from '../../sim/ten-day/challenge/opening.ts';
import { choicesOf } from '../../sim/ten-day/coach/choice.ts';
import { isSameRun } from '../../sim/ten-day/history.ts';
import { isOver, newRun } from '../../sim/ten-day/run.ts';
import { historyText, reviewText } from '../../text/bundles/coaching.ts';
import { shellText } from '../../text/bundles/front.ts';
import { longDate } from '../../text/dates.ts';
import { ReviewView } from '../review/review-view.tsx';
import { navigate, type Path, subpath } from '../router.ts';
import type { Services } from '../shell/services.ts';
import { DeadEnd, Subpage } from '../shell/subpage.tsx';
import { addresses, LAST_RUN, PRACTICE, REPLAY } from '../ten-day/addresses.ts';
import { Overview } from './overview.tsx';
import { Replay } from './replay.tsx';
import { useBoundRuns } from './use-bound-runs.ts';

function ToHistory(): VNode {
  return (
    <a class="button ghost" href={addresses.history}>
      {historyText.value.all}
    </a>
  );
}

function Missing(): VNode {
  const text = historyText.value;
  return (
    <Subpage title={shellText.value.history}>
      <DeadEnd title={text.missing} help={text.missingHelp} to={addresses.history} label={text.all} />
    </Subpage>
  );
}

function RunReview({ engine, listed: { run, number, replayOf } }: { engine: Engine; listed: Listed }): VNode {
  async function playAgain(): Promise<void> {
    await clearFinishedReplays(engine);
    navigate(addresses.replay(replayOf ?? number));
  }
  return (
    <Subpage title={reviewText.value.title} intro={historyText.value.run(number)} corner={<ToHistory />}>
      <ReviewView opening={newRun(run.seed)} choices={choicesOf(run)} onPlayAgain={playAgain} />
    </Subpage>
  );
}

function ChallengeReview({ engine, date, practice }: { engine: Engine; date: DateNumber; practice: boolean }): VNode {
  const text = historyText.value;
  const challenges = engine.open(challengeMode).state.value;
  const result = resultOn(challenges, date);
  if (!result) return <Missing />;
  // Only the first attempt is kept for good. Practice can be reviewed for as long as it is on its board.
  const { run } = attemptOn(challenges, date).board;
  const onBoard = practice && isOver(run);

  async function playAgain(): Promise<void> {
    await practise(engine, date);
    navigate(addresses.challenge(date));
  }
  const intro = (onBoard ? text.practice : text.challenge)(longDate(date));
  const choices = onBoard ? choicesOf(run) : readChoices(result.choices);
  return (
    <Subpage title={reviewText.value.title} intro={intro} corner={<ToHistory />}>
      <ReviewView opening={openingOf(date)} choices={choices} onPlayAgain={playAgain} />
    </Subpage>
  );
}

function View({ engine, bound, path: [name, detail] }: { engine: Engine; bound: BoundRuns; path: Path }): VNode {
  const runs = listRuns(finishedRuns(engine, bound.runs));
  if (!name) return <Overview engine={engine} runs={runs} isWhole={bound.isWhole} />;

  const date = readDate(name);
  if (date !== undefined) return <ChallengeReview engine={engine} date={date} practice={detail === PRACTICE} />;

  const { run: current } = engine.open(tenDayMode).state.value;
  const listed =
    name === LAST_RUN
      ? (runs.find(({ run }) => isSameRun(run, current)) ?? runs[runs.length - 1])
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
