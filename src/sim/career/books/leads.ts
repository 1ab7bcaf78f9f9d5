import { sum } from '../../table.ts';
import type { CareerAction } from '../actions.ts';
import { BOOK_IDS } from '../content/goods.ts';
import { READING_EVENINGS } from '../content/reading-evenings.ts';
import type { TitleId } from '../content/titles.ts';
import { titlesFrom } from '../content/titles.ts';
import { FIRST_PROGRAMME, knows } from '../core/books.ts';
import { nextMonday, weekdayOf } from '../core/calendar.ts';
import { isSigned } from '../core/cards.ts';
import type { Career } from '../core/career.ts';
import type { Lead } from '../core/lead.ts';
import { preferring } from '../core/luck.ts';
import { liftFromTable } from '../core/trade.ts';
import { arrangedTable } from './table.ts';

function boxLeads(career: Career): Lead[] {
  const { day, books } = career;
  const holdsMore = titlesFrom('box').some((title) => !knows(career, title) && !books.damaged.includes(title));
  const action: CareerAction = books.box ? { type: 'takeFromBox' } : { type: 'buyBox', offer: 0 };
  return holdsMore || books.box ? [{ reason: 'boxes', action, lastDay: day, when: 'evening' }] : [];
}

/** Once a week, so that whoever likes their own table is left in peace. */
function tableLeads(career: Career): Lead[] {
  const liftOf = (table: readonly TitleId[]): number =>
    sum(BOOK_IDS, (shelf) => liftFromTable(table, career.day, shelf));
  const isWorthIt = weekdayOf(career.day) === 0 && liftOf(arrangedTable(career)) > liftOf(career.books.table);
  return isWorthIt ? [{ reason: 'table', action: { type: 'arrangeTable' }, when: 'morning' }] : [];
}

export function bookLeads(career: Career): Lead[] {
  const { day, books } = career;
  const programme = { ...FIRST_PROGRAMME, titles: books.known.slice(0, READING_EVENINGS.titles) };
  const unread = preferring(
    books.known.filter((title) => !books.learnt.includes(title)),
    (title) => !isSigned(career, title),
  );
  return [
    ...boxLeads(career),
    ...tableLeads(career),
    {
      reason: 'readingEvening',
      action: { type: 'hostReadingEvening', ...programme },
      lastDay: nextMonday(day) - 1,
      when: 'evening',
    },
    ...books.damaged
      .slice(0, 1)
      .map((title): Lead => ({ reason: 'mending', action: { type: 'mend', title }, when: 'evening' })),
    ...unread.slice(-1).map((title): Lead => ({ reason: 'energy', action: { type: 'read', title } })),
  ];
}
