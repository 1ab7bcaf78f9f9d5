import { BackToShop } from './back-to-shop.tsx';
import './year.css';
import type { VNode } from 'preact';
import { EVENINGS } from '../../../sim/career/content/evenings.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { hasHostedThisWeek } from '../../../sim/career/year/evenings.ts';
import { latestReview } from '../../../sim/career/year/year-end.ts';
import { keysOf } from '../../../sim/table.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { subpath } from '../../router.ts';
import { addressOf, YEAR_PATHS } from '../addresses.ts';
import { usePlay } from '../play.ts';
import { Calendar } from './calendar.tsx';
import { EveningPlan } from './evening-plan.tsx';
import { EveningPlayed } from './evening-played.tsx';
import { Gardens } from './gardens.tsx';
import { Newspaper } from './newspaper.tsx';
import { YearEnd } from './year-end.tsx';

function Evening(): VNode {
  const { career } = usePlay();
  const { evening } = career.year;
  return evening && hasHostedThisWeek(career) ? <EveningPlayed evening={evening} /> : <EveningPlan />;
}

const PAGES = {
  [YEAR_PATHS.paper]: { Page: Newspaper, isOpen: () => true },
  [YEAR_PATHS.calendar]: { Page: Calendar, isOpen: () => true },
  [YEAR_PATHS.evening]: { Page: Evening, isOpen: ({ day }: Career) => day >= EVENINGS.fromDay },
  [YEAR_PATHS.gardens]: { Page: Gardens, isOpen: ({ town }: Career) => town.villagesSeen.length > 0 },
};

export function YearView(): VNode {
  const text = paperText.value;
  const { career } = usePlay();
  const [asked] = subpath.value;
  const review = asked === YEAR_PATHS.yearEnd && latestReview(career);
  if (review) return <YearEnd review={review} />;
  const pages = keysOf(PAGES).filter((page) => PAGES[page].isOpen(career));
  const current = pages.find((page) => page === asked) ?? YEAR_PATHS.calendar;
  const { Page } = PAGES[current];
  return (
    <div class="stack">
      <nav class="choice year-pages" aria-label={text.pagesLabel}>
        {pages.map((page) => (
          <a key={page} href={addressOf(page)} aria-current={page === current ? 'page' : undefined}>
            {text.pages[page]}
          </a>
        ))}
      </nav>
      <Page />
      {current === YEAR_PATHS.paper && <BackToShop />}
    </div>
  );
}
