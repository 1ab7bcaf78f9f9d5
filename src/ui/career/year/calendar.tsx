import { progressThisYear } from '../../../sim/career/goals/year-end.ts';
import { countedSince } from './goals.tsx';
import './calendar.css';
import type { VNode } from 'preact';
import { WeekEmblem } from '../../../art/year/week-emblem.tsx';
import { WEEK_IDS, WEEKS } from '../../../sim/career/content/weeks.ts';
import { WEEK_DAYS, YEAR } from '../../../sim/career/content/year-settings.ts';
import {
  dayOfYear,
  isGentle,
  occasionsOn,
  weekdayOf,
  weekOf,
  weeksBefore,
  yearOf,
} from '../../../sim/career/core/calendar.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { combined, tradingDay } from '../../../sim/career/core/trade.ts';
import { latestReview } from '../../../sim/career/goals/year-end.ts';
import { birthdayOn } from '../../../sim/career/town/birthdays.ts';
import { paperText, weekText } from '../../../text/bundles/career/newspaper.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { calendarText } from '../../../text/bundles/career/year-pages.ts';
import { Button } from '../../parts/button.tsx';
import { goTo, YEAR_PATHS } from '../addresses.ts';
import { Chips } from '../books/book.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { festivalOn, weekdayName } from './days.ts';
import { YearGoals } from './goals.tsx';
import { Prices } from './market.tsx';
import { favouredIn } from './weeks-table.tsx';

function daysFrom(first: number): number[] {
  return Array.from({ length: WEEK_DAYS }, (_, later) => first + later);
}

function notesOn(career: Career, day: number): string[] {
  const birthday = birthdayOn(career, day);
  const { bulkOrder } = career.paper;
  const isPayday = occasionsOn(day).includes('payday') && !occasionsOn(day - 1).includes('payday');
  return [
    festivalOn(day)?.name,
    isPayday && paperText.value.occasions.payday,
    birthday && calendarText.value.birthday(residentText.value[birthday].short),
    bulkOrder?.due === day && !bulkOrder.isFilled && calendarText.value.bulkDue,
    dayOfYear(day + 1) === 1 && paperText.value.tonight.yearEnd,
  ].filter((note): note is string => !!note);
}

function Diary({
  days,
  when,
  notes,
}: {
  days: number[];
  when(day: number): string;
  notes(day: number): string[];
}): VNode {
  return (
    <dl class="diary">
      {days
        .filter((day) => notes(day).length)
        .map((day) => (
          <div key={day}>
            <dt>{when(day)}</dt>
            <dd>{notes(day).join(', ')}</dd>
          </div>
        ))}
    </dl>
  );
}

function Week({ monday }: { monday: number }): VNode {
  const text = calendarText.value;
  const { career } = usePlay();
  const week = weekOf(monday);
  const { name, about } = weekText.value[week];
  const away = weeksBefore(monday) - weeksBefore(career.day);
  return (
    <details
      class={away ? 'week' : 'week current'}
      open={weekOf(tradingDay(career) + YEAR.forecastDays) === week && away >= 0}
    >
      <summary>
        <WeekEmblem week={week} size={44} />
        <span>
          <strong>{name}</strong>{' '}
          <small>
            {text.days(monday, monday + WEEK_DAYS - 1)}
            {!away && ` · ${text.thisWeek}`}
          </small>
        </span>
      </summary>
      <p>{isGentle(monday) ? paperText.value.market.gentle : about}</p>
      {!isGentle(monday) && (
        <>
          <Prices trade={combined([WEEKS[week]])} />
          <p class="outlook">
            <strong aria-hidden="true">{text.favoured}</strong>{' '}
            <Chips label={text.favoured} names={favouredIn(monday)} />
          </p>
        </>
      )}
      <Diary days={daysFrom(monday)} when={weekdayName} notes={(day) => notesOn(career, day)} />
    </details>
  );
}

export function Calendar(): VNode {
  const text = calendarText.value;
  const { career } = usePlay();
  const { day: today, year } = career;
  const newYearsDay = today - dayOfYear(today) + 1;
  const review = latestReview(career);
  // In the last week, what the player must prepare for is next year's first.
  const weeks = WEEK_IDS.length + Number(weekOf(today) === WEEK_IDS[WEEK_IDS.length - 1]);
  const ahead = daysFrom(tradingDay(career));
  const notesAhead = (day: number): string[] => [
    ...(day > today && !weekdayOf(day) ? [weekText.value[weekOf(day)].name] : []),
    ...notesOn(career, day),
  ];
  return (
    <div class="spread calendar">
      <div class="stack">
        <section class="wall-calendar" aria-label={text.ahead}>
          <FocusedHeading>{text.year(yearOf(today))}</FocusedHeading>
          <ol class="dates">
            {ahead.map((day) => (
              <li
                key={day}
                class={notesAhead(day).length ? 'ringed' : undefined}
                aria-current={day === today ? 'date' : undefined}
              >
                {weekdayName(day).slice(0, 3)} <b>{day}</b>
              </li>
            ))}
          </ol>
          <Diary days={ahead} when={(day) => paperText.value.inDays(day - today)} notes={notesAhead} />
        </section>
        <Panel
          title={text.goals}
          help={`${text.reward(YEAR.loyalReadersPerGoal)} ${year.laurels ? text.laurels(year.laurels) : ''} ${countedSince(year.annals)}`}
        >
          <YearGoals year={yearOf(today)} progress={progressThisYear(career, yearOf(today))} />
        </Panel>
        {review && <Button onClick={() => goTo(YEAR_PATHS.yearEnd)}>{text.lastYear(review.year)}</Button>}
      </div>
      <Panel title={text.weeks}>
        {Array.from({ length: weeks }, (_, week) => (
          <Week key={newYearsDay + week} monday={newYearsDay + week * WEEK_DAYS} />
        ))}
      </Panel>
    </div>
  );
}
