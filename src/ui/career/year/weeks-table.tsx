import type { VNode } from 'preact';
import { titleOf } from '../../../sim/career/content/titles.ts';
import { WEEKS } from '../../../sim/career/content/weeks.ts';
import { YEAR } from '../../../sim/career/content/year-settings.ts';
import { isGentle, weekOf } from '../../../sim/career/core/calendar.ts';
import { onTradingDay, suitsWeek } from '../../../sim/career/core/trade.ts';
import { goodsText } from '../../../text/bundles/career/common.ts';
import { traitText } from '../../../text/bundles/career/finds.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { CoverGrid } from '../books/picker/title-picker.tsx';
import { usePlay } from '../play.ts';
import { Column } from './column.tsx';

export function favouredIn(day: number): string[] {
  return WEEKS[weekOf(day)].traits.map((trait) => traitText.value[trait].name);
}

export function WeeksTable(): VNode | null {
  const text = paperText.value.table;
  const play = usePlay();
  const { day, books } = onTradingDay(play.career);
  const heading = weekOf(day) === weekOf(play.career.day) ? text.title : text.nextWeek;
  if (isGentle(day)) return null;
  const suited = books.known.filter((title) => suitsWeek(title, day));

  return (
    <Column title={heading}>
      <p class="outlook">{`${text.help(favouredIn(day).join(', '), YEAR.tableLift.titles)} ${suited.length ? '' : text.none}`}</p>
      <CoverGrid
        titles={suited}
        markOf={(title) => (books.table.includes(title) ? text.shown : goodsText.value[titleOf(title).shelf].short)}
      />
    </Column>
  );
}
