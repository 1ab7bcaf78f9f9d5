import { BOOKS, countBooks } from '../../sim/ten-day/books.ts';
import { EVENTS } from '../../sim/ten-day/events.ts';
import type { LogEntry } from '../../sim/ten-day/run.ts';
import { bookText, eventText, tenDayText } from '../../text/bundles/front.ts';

export interface LogLine {
  readonly tone: 'good' | 'bad' | 'info';
  readonly text: string;
}

/** Puts an entry into words. An open day takes two lines: its event, then its sales. */
export function linesOf(entry: LogEntry): LogLine[] {
  const text = tenDayText.value;
  switch (entry.kind) {
    case 'bought':
    case 'short': {
      const { kind, book, quantity } = entry;
      const tone = kind === 'bought' ? 'good' : 'bad';
      return [{ tone, text: text[kind](quantity, bookText.value[book].title, quantity * BOOKS[book].cost) }];
    }
    case 'opened': {
      const { title, detail } = eventText.value[entry.event];
      const sold = countBooks(entry.sold);
      return [
        { tone: EVENTS[entry.event].cash < 0 ? 'bad' : 'info', text: `${title}: ${detail}` },
        { tone: sold ? 'good' : 'bad', text: text.sold(entry.day, sold, entry.revenue) },
      ];
    }
    case 'skipped':
      return [{ tone: 'info', text: text.skipped(entry.day) }];
  }
}
