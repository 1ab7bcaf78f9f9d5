import './challenge.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { readDate } from '../../modes/calendar.ts';
import { challengeMode } from '../../modes/challenge.ts';
import { attemptOn, dateToPlay } from '../../sim/ten-day/challenge/challenge.ts';
import type { DateNumber } from '../../sim/ten-day/challenge/opening.ts';
import { challengeText } from '../../text/bundles/coaching.ts';
import { shellText } from '../../text/bundles/front.ts';
import { longDate } from '../../text/dates.ts';
import { subpath } from '../router.ts';
import type { Services } from '../shell/services.ts';
import { DeadEnd, Subpage } from '../shell/subpage.tsx';
import { addresses } from '../ten-day/addresses.ts';
import { DateBoard } from './date-board.tsx';
import { useToday } from './use-today.ts';

/** Follows the calendar, but never takes a board away from under its player before its result has been seen. */
function OwnChallenge({ engine, today }: { engine: Engine; today: DateNumber }): VNode {
  const challenges = engine.open(challengeMode).state.value;
  const shown = useRef(dateToPlay(challenges, today));
  const { run, resultClosed } = attemptOn(challenges, shown.current).board;
  if (!run.log.length || resultClosed || shown.current > today) shown.current = dateToPlay(challenges, today);
  return <DateBoard key={shown.current} engine={engine} date={shown.current} today={today} />;
}

function NoBoard({ title, help }: { title: string; help: string }): VNode {
  return (
    <Subpage key={help} title={shellText.value.challenge}>
      <DeadEnd title={title} help={help} to={addresses.ownChallenge} label={challengeText.value.toOwn} />
    </Subpage>
  );
}

export function ChallengePage({ engine }: Services): VNode {
  const text = challengeText.value;
  const link = subpath.value.join('/');
  const today = useToday();
  if (engine.open(challengeMode).status.value !== 'ready') return <Subpage title={shellText.value.challenge} />;
  if (!link) return <OwnChallenge engine={engine} today={today} />;

  const date = readDate(link);
  if (date === undefined) return <NoBoard title={text.badLink} help={text.badLinkHelp} />;
  if (date > today) return <NoBoard title={text.notYet} help={text.notYetHelp(longDate(date))} />;
  return <DateBoard key={date} engine={engine} date={date} today={today} />;
}
