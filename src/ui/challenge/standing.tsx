import type { VNode } from 'preact';
import {
  attemptOn,
  type Challenges,
  canStillCount,
  isPractice,
  lastUnfinished,
  resultOn,
} from '../../sim/ten-day/challenge/challenge.ts';
import type { DateNumber } from '../../sim/ten-day/challenge/opening.ts';
import { profitForStars } from '../../sim/ten-day/challenge/stars.ts';
import { currentStreak } from '../../sim/ten-day/challenge/streak.ts';
import { challengeText } from '../../text/bundles/coaching.ts';
import { longDate } from '../../text/dates.ts';
import { rupiah } from '../../text/numbers.ts';
import { Button } from '../parts/button.tsx';
import { Live } from '../parts/live.tsx';
import { addresses } from '../ten-day/addresses.ts';
import { Stars } from './stars.tsx';

interface Props {
  challenges: Challenges;
  date: DateNumber;
  today: DateNumber;
  /** None while the coach is still playing. */
  par: number | undefined;
  onShowResult(): void;
}

function noteOn({ challenges, date, today }: Props): keyof typeof challengeText.value.notes {
  const { board } = attemptOn(challenges, date);
  const result = resultOn(challenges, date);
  if (isPractice(result, board.run)) return 'practice';
  if (result) return date === today ? 'doneToday' : 'done';
  if (date === today) return 'today';
  return canStillCount(challenges, date, today) ? 'pastMidnight' : 'past';
}

/** What is at stake on this board: whether it counts, what the stars take, and the streak. */
export function Standing(props: Props): VNode {
  const text = challengeText.value;
  const { challenges, date, today, par, onShowResult } = props;
  const result = resultOn(challenges, date);
  // Beside a run on another date, a new board would look like that run lost.
  const elsewhere = attemptOn(challenges, date).board.run.log.length ? undefined : lastUnfinished(challenges);
  return (
    <section class="standing" aria-label={text.standing}>
      <p aria-live="polite">
        <Live>{text.notes[noteOn(props)]}</Live>
      </p>
      <dl>
        {[2, 3].map((stars) => (
          <div key={stars}>
            <dt>
              <Stars count={stars} /> {text.from}
            </dt>
            <dd>
              <Live>{par === undefined ? text.pending : rupiah(profitForStars(stars, par))}</Live>
            </dd>
          </div>
        ))}
        <div>
          <dt>{text.streak}</dt>
          <dd>
            <Live>{text.days(currentStreak(challenges, today))}</Live>
          </dd>
        </div>
      </dl>
      {(result || elsewhere || date !== today) && (
        <div class="buttons">
          {result && (
            <Button look="dark" onClick={onShowResult}>
              {text.showResult}
            </Button>
          )}
          {elsewhere && elsewhere.date !== today && (
            <a class="button ghost" href={addresses.challenge(elsewhere.date)}>
              {text.toUnfinished(longDate(elsewhere.date), elsewhere.board.run.day)}
            </a>
          )}
          {date !== today && (
            <a class="button ghost" href={addresses.challenge(today)}>
              {text.toToday}
            </a>
          )}
        </div>
      )}
    </section>
  );
}
