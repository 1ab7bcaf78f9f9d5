import './morning-card.css';
import type { VNode } from 'preact';
import { WeekEmblem } from '../../../art/year/week-emblem.tsx';
import { EVENTS } from '../../../sim/career/content/events.ts';
import { weekOf } from '../../../sim/career/core/calendar.ts';
import { tradeOf } from '../../../sim/career/core/trade.ts';
import { leadsOf } from '../../../sim/career/leads.ts';
import { todaysClippings } from '../../../sim/career/paper/headlines.ts';
import { marketsMoved } from '../../../sim/career/paper/market.ts';
import { visitorsToday } from '../../../sim/career/shop/traffic.ts';
import { signedRupiah } from '../../../text/amounts.ts';
import { shopText } from '../../../text/bundles/career/common.ts';
import { leadText } from '../../../text/bundles/career/leads.ts';
import { paperText, weekText } from '../../../text/bundles/career/newspaper.ts';
import { eventText } from '../../../text/bundles/front.ts';
import { addressOf, YEAR_PATHS } from '../addresses.ts';
import { usePlay } from '../play.ts';
import { MarkupField } from '../shop/markup-field.tsx';
import { briefsOf } from '../year/briefs.ts';
import { comingWeek, festivalOn, titleOfClipping, weekdayName } from '../year/days.ts';
import { Outlook } from '../year/market.tsx';
import { Story } from '../year/story.tsx';
import { LeadList } from './lead-list.tsx';
import { Letter } from './letter.tsx';

const MOST_BRIEFS = 2;

/** Today in one card: the news, what wants an answer or falls due, and the prices to think about. */
export function MorningCard(): VNode {
  const text = leadText.value.morning;
  const { career } = usePlay();
  const { day, today, ledger } = career;
  const { cash } = EVENTS[today.event];
  const festival = festivalOn(day);
  const leads = leadsOf(career).filter(({ reason }) => reason !== 'headline' && reason !== 'energy');
  const clippings = todaysClippings(career);
  const sequels = clippings.filter(({ part }) => part === 'afterYes' || part === 'afterNo').map(titleOfClipping);
  const briefs = [...briefsOf(career).map(({ words }) => words), ...sequels, comingWeek(day)?.title].filter(Boolean);
  const more = briefs.length - MOST_BRIEFS;
  const traffic = shopText.value.traffic(Math.round(visitorsToday(career)));
  const scenes = leads.filter(({ scene }) => scene);
  return (
    <>
      <Letter />
      <section class="card morning" aria-label={text.label}>
        <header>
          <WeekEmblem week={weekOf(day)} size={44} />
          <div>
            <h2>
              {festival?.name ?? eventText.value[today.event].title} {cash !== 0 && <span>({signedRupiah(cash)})</span>}
            </h2>
            <p class="help" key={traffic}>
              {[weekdayName(day), weekText.value[weekOf(day)].name, traffic].join(' · ')}
            </p>
          </div>
        </header>
        <LeadList leads={scenes} />
        {clippings
          .filter(({ part }) => part === 'opening')
          .map((clipping) => (
            <Story key={clipping.headline} clipping={clipping} />
          ))}
        <LeadList leads={leads.filter((lead) => !scenes.includes(lead))} />
        {marketsMoved(career).map((shelf) => (
          <MarkupField key={shelf.id} shelf={shelf}>
            <Outlook trade={tradeOf(career)} shelf={shelf.id} />
          </MarkupField>
        ))}
        {briefs.slice(0, MOST_BRIEFS).map((words) => (
          <p key={words} class="brief">
            {words}
          </p>
        ))}
        {day > 1 && ledger.purchases < 0 && (
          <p key={ledger.purchases} class="brief">
            {text.stocked(-ledger.purchases)}
          </p>
        )}
        {day > 1 && (
          <a href={addressOf(YEAR_PATHS.paper)}>
            {paperText.value.name}
            {more > 0 && ` · ${text.more(more)}`}
          </a>
        )}
      </section>
    </>
  );
}
