import type { VNode } from 'preact';
import type { Engine } from '../../engine/engine.ts';
import { challengeMode, practise, startPracticeOver } from '../../modes/challenge.ts';
import { clearFinishedReplays, replayMode, replayOn } from '../../modes/replay.ts';
import type { Listed } from '../../sim/ten-day/bests.ts';
import { attemptOn, type Result } from '../../sim/ten-day/challenge/challenge.ts';
import { readChoices } from '../../sim/ten-day/challenge/notation.ts';
import { openingOf } from '../../sim/ten-day/challenge/opening.ts';
import { choicesOf } from '../../sim/ten-day/coach/choice.ts';
import { isOver, newRun } from '../../sim/ten-day/run.ts';
import { historyText, reviewText } from '../../text/bundles/coaching.ts';
import { longDate } from '../../text/dates.ts';
import { ReviewView } from '../review/review-view.tsx';
import { goUp } from '../shell/go-back.ts';
import { Subpage } from '../shell/subpage.tsx';
import { addresses } from '../ten-day/addresses.ts';
import { usePlayAgain } from './use-play-again.tsx';

function ToHistory(): VNode {
  return (
    <a class="button ghost" href={addresses.history} onClick={goUp}>
      {historyText.value.all}
    </a>
  );
}

export function RunReview({ engine, listed: { run, number, replayOf } }: { engine: Engine; listed: Listed }): VNode {
  const { seed } = run;
  const { playAgain, question } = usePlayAgain({
    address: addresses.replay(replayOf ?? number),
    onBoard: replayOn(engine, seed).state.value.run,
    makeReady: () => clearFinishedReplays(engine),
    startOver: () => engine.open(replayMode).act({ type: 'giveUp', seed }),
  });
  return (
    <Subpage title={reviewText.value.title} intro={historyText.value.run(number)} corner={<ToHistory />}>
      <ReviewView
        engine={engine}
        opening={newRun(seed)}
        choices={choicesOf(run)}
        netProfit={replayOf ? undefined : run.profit}
        onPlayAgain={playAgain}
      />
      {question}
    </Subpage>
  );
}

export function ChallengeReview({
  engine,
  result,
  practice,
}: {
  engine: Engine;
  result: Result;
  practice: boolean;
}): VNode {
  const text = historyText.value;
  const { date } = result;
  // Only the first attempt is kept for good. Practice can be reviewed for as long as it is on its board.
  const { run } = attemptOn(engine.open(challengeMode).state.value, date).board;
  const ofPractice = practice && isOver(run);
  const { playAgain, question } = usePlayAgain({
    address: addresses.challenge(date),
    onBoard: run,
    makeReady: () => practise(engine, date),
    startOver: () => startPracticeOver(engine, date),
  });
  const intro = (ofPractice ? text.practice : text.challenge)(longDate(date));
  const choices = ofPractice ? choicesOf(run) : readChoices(result.choices);
  return (
    <Subpage title={reviewText.value.title} intro={intro} corner={<ToHistory />}>
      <ReviewView engine={engine} opening={openingOf(date)} choices={choices} onPlayAgain={playAgain} />
      {question}
    </Subpage>
  );
}
