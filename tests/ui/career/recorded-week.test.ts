// After a deliberate change to the rules or the words, record the week again, and read what has changed in it:
//   npx vitest run recorded-week -u

import { expect, test } from 'vitest';
import { KEEN, live } from '../../../scripts/balance/players.ts';
import { HOUR, SETTINGS } from '../../../src/sim/career/content/settings.ts';
import { WEEK_DAYS } from '../../../src/sim/career/content/year-settings.ts';
import { weeksBefore } from '../../../src/sim/career/core/calendar.ts';
import { gainsIn } from '../../../src/sim/career/core/reward.ts';
import { clockMinute } from '../../../src/sim/career/core/today.ts';
import { timeOfDay } from '../../../src/text/amounts.ts';
import { Verdict } from '../../../src/ui/career/books/advice/verdict.tsx';
import { readerOf } from '../../../src/ui/career/books/readers.ts';
import { describeGains } from '../../../src/ui/career/gains.ts';
import { tipOn } from '../../../src/ui/career/report/advice.ts';
import { GoodNews } from '../../../src/ui/career/report/good-news.tsx';
import { ReportTable } from '../../../src/ui/career/report/report-table.tsx';
import { Newspaper } from '../../../src/ui/career/year/newspaper.tsx';
import { plainMorning } from '../../support/career.ts';
import { linesOn } from '../../support/screen.ts';

/** The second, which is the first with the paper's choices, its offers and a Malam baca. */
const WEEK = 1;
/** The day's report sums these up. */
const ROUTINE = ['tick', 'serve', 'fill', 'order', 'holdDoor', 'arrangeTable', 'keep'];

const indented = (lines) => lines.map((line) => `       ${line}`);

function tap({ type, ...details }, { today }) {
  const time = today.closed ? 'malam' : timeOfDay(SETTINGS.openingHour * HOUR + clockMinute(today));
  return `${time}  ${[type, ...Object.values(details).flat()].join(' ')}`.trim();
}

function linesOf(career, action, before, happened) {
  const shown = (part, props?) => indented(linesOn({ ...plainMorning, career }, part, props));
  const advised = happened.find(({ kind }) => kind === 'advised');
  if (action.type === 'sleep') return ['', `== ${career.day} ==`, ...shown(() => Newspaper().props.children[0])];
  if (ROUTINE.includes(action.type)) return [];
  if (advised) return [tap(action, before), ...indented([readerOf(advised.ask).ask]), ...shown(Verdict, { advised })];
  if (action.type === 'close') {
    const { report } = career;
    const figures = linesOn({ ...plainMorning, career }, ReportTable, { report }).filter((line) => /\d/.test(line));
    return [tap(action, before), ...indented([figures.join(' · '), tipOn(report)]), ...shown(GoodNews, { report })];
  }
  const money = career.balance - before.balance;
  const gains = gainsIn(happened).map(({ money: _, ...rest }) => rest);
  const outcome = describeGains({ money }, ...gains);
  return [outcome ? `${tap(action, before)} → ${outcome}` : tap(action, before)];
}

test('a keen player’s week goes as it was recorded', async () => {
  const lines = [];
  live(KEEN, 7, (WEEK + 1) * WEEK_DAYS, (career, ...step) => {
    if (weeksBefore(career.day) === WEEK) lines.push(...linesOf(career, ...step));
  });
  await expect(`${lines.join('\n').trim()}\n`).toMatchFileSnapshot('../../fixtures/recorded-week.txt');
});
