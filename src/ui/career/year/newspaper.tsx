import './newspaper.css';
import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import { Portrait } from '../../../art/people/figure.tsx';
import { WeekEmblem } from '../../../art/year/week-emblem.tsx';
import { EVENTS } from '../../../sim/career/content/events.ts';
import { YEAR } from '../../../sim/career/content/year-settings.ts';
import { weekOf, yearOf } from '../../../sim/career/core/calendar.ts';
import { eventOn } from '../../../sim/career/core/weather.ts';
import { todaysClippings } from '../../../sim/career/paper/headlines.ts';
import { visitorsToday } from '../../../sim/career/shop/traffic.ts';
import { birthdayOn, presentFor } from '../../../sim/career/town/birthdays.ts';
import { signedRupiah } from '../../../text/amounts.ts';
import { goodsText, shopText } from '../../../text/bundles/career/common.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { voiceText } from '../../../text/bundles/career/voices.ts';
import { eventText } from '../../../text/bundles/front.ts';
import { Live } from '../../parts/live.tsx';
import { addressOf, YEAR_PATHS } from '../addresses.ts';
import { shopNameOf } from '../own/names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Done, Item } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { briefsOf } from './briefs.ts';
import { Column } from './column.tsx';
import { comingWeek, festivalOn, occasionNames, weekdayName } from './days.ts';
import { Deal } from './deal.tsx';
import { Market } from './market.tsx';
import { Article, Story } from './story.tsx';
import { WeeksTable } from './weeks-table.tsx';

function Birthday(): VNode | null {
  const text = paperText.value.birthday;
  const { career, sayWhatCame } = usePlay();
  const resident = birthdayOn(career, career.day);
  if (!resident) return null;
  const { name } = residentText.value[resident];
  const { thanks } = voiceText.value[resident];
  const isSent = career.town.greetedOn === career.day;
  return (
    <Item
      title={text.title(name)}
      detail={isSent ? `“${thanks}”` : text.detail(goodsText.value[presentFor(resident)].short)}
      picture={<Portrait looks={CAST[resident]} mood="glad" size={48} />}
    >
      {isSent ? (
        <Done>{text.sent}</Done>
      ) : (
        <ActionButton action={{ type: 'sendBirthdayBook' }} onDone={sayWhatCame}>
          {text.send}
        </ActionButton>
      )}
    </Item>
  );
}

function Briefs(): VNode {
  const { career } = usePlay();
  const { event } = career.today;
  const { cash } = EVENTS[event];
  const { bulkOrder } = career.paper;
  const { briefs, bulk, extensions } = paperText.value;
  const today = `${eventText.value[event].title}${cash ? ` (${signedRupiah(cash)})` : ''}`;
  return (
    <Column title={briefs}>
      <ul class="briefs">
        <li>
          <Live>{`${today}. ${shopText.value.traffic(Math.round(visitorsToday(career)))}.`}</Live>
        </li>
        {bulkOrder && !bulkOrder.isFilled && (
          <li>
            {bulk.teaser}. <a href={addressOf(YEAR_PATHS.awaited)}>{extensions.see}</a>
          </li>
        )}
        {briefsOf(career).map(({ words, link }) => (
          <li key={words}>
            {words} {link && <a href={addressOf(...link.to)}>{link.label}</a>}
          </li>
        ))}
      </ul>
    </Column>
  );
}

function Forecast(): VNode {
  const text = paperText.value;
  const { seed, day: today } = usePlay().career;
  const days = Array.from({ length: YEAR.forecastDays }, (_, ahead) => today + ahead + 1);
  return (
    <Column title={text.forecast}>
      <ul class="forecast">
        {days.map((day) => (
          <li key={day}>
            <strong>{weekdayName(day)}</strong> <span>{text.weather[eventOn(seed, day)]}</span>{' '}
            <em>{occasionNames(day).join(', ')}</em>
          </li>
        ))}
      </ul>
    </Column>
  );
}

export function Newspaper(): VNode {
  const text = paperText.value;
  const { career } = usePlay();
  const { day } = career;
  const [festival, coming] = [festivalOn(day), comingWeek(day)];
  return (
    <div class="newsprint">
      <header>
        <WeekEmblem week={weekOf(day)} size={48} />
        <FocusedHeading>{text.name}</FocusedHeading>
        <p>
          <span>{text.dateline(weekdayName(day), day, yearOf(day))}</span>{' '}
          <span>
            {text.subscriber} <bdi>{shopNameOf(career)}</bdi>
          </span>
        </p>
      </header>
      <div>
        {festival && <Article title={festival.name} body={festival.story} />}
        {todaysClippings(career).map((clipping) => (
          <Story key={clipping.headline + clipping.part} clipping={clipping} />
        ))}
        {coming && <Article {...coming} />}
        <Birthday />
        <Deal />
        <Briefs />
      </div>
      <div>
        <Market />
        <Forecast />
        <WeeksTable />
      </div>
    </div>
  );
}
