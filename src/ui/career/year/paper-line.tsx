import { titleOfClipping } from './days.ts';
import './paper-line.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { WeekEmblem } from '../../../art/year/week-emblem.tsx';
import { weekOf } from '../../../sim/career/core/calendar.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { openChoice, todaysClippings } from '../../../sim/career/paper/headlines.ts';
import { birthdayOn } from '../../../sim/career/town/birthdays.ts';
import { headlineText, paperText, weekText } from '../../../text/bundles/career/newspaper.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { eventText } from '../../../text/bundles/front.ts';
import { Live } from '../../parts/live.tsx';
import { addressOf, YEAR_PATHS } from '../addresses.ts';
import { usePlay } from '../play.ts';
import { briefsOf } from './briefs.ts';
import { comingWeek, festivalOn, weekdayName } from './days.ts';

/** All that today's paper has to tell, the most pressing first. */
function teasersOf(career: Career): string[] {
  const text = paperText.value;
  const { day, paper } = career;
  const choice = openChoice(career);
  const birthday = birthdayOn(career, day);
  const teasers = [
    choice && headlineText.value[choice].title,
    festivalOn(day)?.name,
    ...todaysClippings(career).map(titleOfClipping),
    comingWeek(day)?.title,
    paper.deal && text.deal.teaser,
    birthday && text.birthday.title(residentText.value[birthday].short),
    ...briefsOf(career).map(({ words }) => words),
    paper.bulkOrder && !paper.bulkOrder.isFilled && text.bulk.teaser,
  ];
  return [...new Set(teasers)].filter((teaser): teaser is string => !!teaser);
}

function Line({ career }: { career: Career }): VNode {
  const text = paperText.value;
  const { day, today } = career;
  const [first = eventText.value[today.event].title, ...rest] = teasersOf(career);
  const waits = !!openChoice(career);
  const note = waits ? text.awaitsAnswer : rest.length > 0 && text.more(rest.length);
  return (
    <a class={waits ? 'paper-line waiting' : 'paper-line'} href={addressOf(YEAR_PATHS.paper)}>
      <WeekEmblem week={weekOf(day)} size={32} />
      <span>
        <small>
          <Live>{[text.name, weekdayName(day), note || weekText.value[weekOf(day)].name].join(' · ')}</Live>
        </small>{' '}
        <strong>
          <Live>{first}</Live>
        </strong>
      </span>
    </a>
  );
}

/** The year's one line in the shop. Day 1 has none. */
export function PaperLine(): VNode | false {
  const { career } = usePlay();
  const { seed, day, paper } = career;
  // The shop is drawn many times a second, and the news seldom changes.
  return useMemo(() => day > 1 && <Line career={career} />, [seed, day, paper.clippings, paper.bulkOrder]);
}
