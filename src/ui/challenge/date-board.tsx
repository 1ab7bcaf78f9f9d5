import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { dateInJakarta } from '../../modes/calendar.ts';
import { challengeMode, challengeOn, practise, startPracticeOver } from '../../modes/challenge.ts';
import { needsItsDate, resultOn } from '../../sim/ten-day/challenge/challenge.ts';
import { type DateNumber, openingOf } from '../../sim/ten-day/challenge/opening.ts';
import { countedDates, streakEndingOn } from '../../sim/ten-day/challenge/streak.ts';
import { isOver } from '../../sim/ten-day/run.ts';
import { challengeText } from '../../text/bundles/coaching.ts';
import { shellText } from '../../text/bundles/front.ts';
import { longDate } from '../../text/dates.ts';
import { redirect } from '../router.ts';
import { Subpage } from '../shell/subpage.tsx';
import { addresses } from '../ten-day/addresses.ts';
import { Board, DayBadge } from '../ten-day/board.tsx';
import { keepingPlace } from '../ten-day/keeping-place.ts';
import { ResultDialog } from './result-dialog.tsx';
import { Standing } from './standing.tsx';
import { usePar } from './use-par.ts';

function placeOf(engine: Engine, date: DateNumber): string {
  const challenges = engine.open(challengeMode).state.peek();
  return needsItsDate(challenges, date, dateInJakarta(Date.now())) ? addresses.challenge(date) : addresses.ownChallenge;
}

export function DateBoard({ engine, date, today }: { engine: Engine; date: DateNumber; today: DateNumber }): VNode {
  const text = challengeText.value;
  const game = useMemo(() => keepingPlace(challengeOn(engine, date), () => placeOf(engine, date)), [date]);
  const opening = openingOf(date);
  const par = usePar(date);
  const reopened = useSignal(false);
  const challenges = engine.open(challengeMode).state.value;
  const { run, resultClosed } = game.state.value;
  const result = resultOn(challenges, date);

  function reopen(): void {
    reopened.value = true;
  }

  function close(): void {
    reopened.value = false;
    if (isOver(run) && !resultClosed) game.act({ type: 'closeResult' });
  }

  async function restart(): Promise<void> {
    reopened.value = false;
    await (isOver(run) ? practise : startPracticeOver)(engine, date);
    // With no date in the address, an untouched board would give way to today's.
    if (date !== today) redirect(addresses.challenge(date));
  }

  return (
    <Subpage
      title={shellText.value.challenge}
      intro={text.intro(longDate(date))}
      corner={<DayBadge run={run} genre={text.genre} />}
    >
      <Standing challenges={challenges} date={date} today={today} par={par} onShowResult={reopen} />
      <Board game={game} opening={opening} movesAreFinal onRestart={restart}>
        {result && par !== undefined && ((isOver(run) && !resultClosed) || reopened.value) && (
          <ResultDialog
            engine={engine}
            run={run}
            result={result}
            par={par}
            streak={streakEndingOn(countedDates(challenges), date)}
            onRestart={restart}
            onClose={close}
          />
        )}
      </Board>
    </Subpage>
  );
}
