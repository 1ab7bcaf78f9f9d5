import './year.css';
import type { VNode } from 'preact';
import { hasHostedThisWeek } from '../../../sim/career/books/reading-evenings.ts';
import { READING_EVENINGS } from '../../../sim/career/content/reading-evenings.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { latestReview } from '../../../sim/career/goals/year-end.ts';
import { keysOf } from '../../../sim/table.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { subpath } from '../../router.ts';
import { addressOf, YEAR_PATHS } from '../addresses.ts';
import { Journal } from '../goals/journal.tsx';
import { usePlay } from '../play.ts';
import { Calendar } from './calendar.tsx';
import { Gardens } from './gardens.tsx';
import { Newspaper } from './newspaper.tsx';
import { OrderBoard } from './order-board.tsx';
import { ReadingEveningPlan } from './reading-evening-plan.tsx';
import { ReadingEveningPlayed } from './reading-evening-played.tsx';
import { YearEnd } from './year-end.tsx';

function ThisWeeksReadingEvening(): VNode {
  const { career } = usePlay();
  const { readingEvening: evening } = career.books;
  return evening && hasHostedThisWeek(career) ? <ReadingEveningPlayed evening={evening} /> : <ReadingEveningPlan />;
}

function JournalPage(): VNode {
  return (
    <div class="one-leaf">
      <Journal here={[YEAR_PATHS.journal]} />
    </div>
  );
}

const PAGES = {
  [YEAR_PATHS.paper]: { Page: Newspaper, isOpen: () => true },
  [YEAR_PATHS.calendar]: { Page: Calendar, isOpen: () => true },
  [YEAR_PATHS.awaited]: { Page: OrderBoard, isOpen: () => true },
  [YEAR_PATHS.journal]: { Page: JournalPage, isOpen: () => true },
  [YEAR_PATHS.evening]: { Page: ThisWeeksReadingEvening, isOpen: ({ day }: Career) => day >= READING_EVENINGS.fromDay },
  [YEAR_PATHS.gardens]: { Page: Gardens, isOpen: ({ villages }: Career) => villages.seen.length > 0 },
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
  // The gardens are reached from "Pesanan" and the villages, so that the row fits the narrowest phone.
  const tabs = pages.filter((page) => page !== YEAR_PATHS.gardens);
  return (
    <div class="stack">
      <nav class="year-pages" aria-label={text.pagesLabel}>
        {tabs.map((page) => (
          <a key={page} href={addressOf(page)} aria-current={page === current ? 'page' : undefined}>
            {text.pages[page]}
          </a>
        ))}
      </nav>
      <Page />
    </div>
  );
}
