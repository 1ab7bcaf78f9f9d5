import type { VNode } from 'preact';
import type { ShelfId } from '../../../sim/career/content/goods.ts';
import { titleOf } from '../../../sim/career/content/titles.ts';
import { WEEKS } from '../../../sim/career/content/weeks.ts';
import { YEAR } from '../../../sim/career/content/year-settings.ts';
import { isGentle, weekOf } from '../../../sim/career/core/calendar.ts';
import { onTradingDay, suitsWeek, type Trade, tradeOf } from '../../../sim/career/core/trade.ts';
import { bandOf } from '../../../sim/career/paper/market.ts';
import { traitText } from '../../../text/bundles/career/books.ts';
import { goodsText } from '../../../text/bundles/career/common.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { Live } from '../../parts/live.tsx';
import { CoverGrid } from '../books/picker/title-picker.tsx';

import { usePlay } from '../play.ts';
import { Column } from './column.tsx';

const ARROWS = ['▼▼', '▼', '–', '▲', '▲▲'];

/** In words and not in points: the price is the player's to judge. */
export function Outlook({ trade, shelf }: { trade: Trade; shelf: ShelfId }): VNode {
  const text = paperText.value.market;
  const pays = bandOf(trade.pays[shelf]);
  const wanted = YEAR.market.wantedFrom.filter((from) => trade.wanted[shelf] >= from).length;
  return (
    <p class={`outlook quoted pays-${pays}`}>
      <strong>{goodsText.value[shelf].short}</strong> <i aria-hidden="true">{ARROWS[pays]}</i>{' '}
      <span>
        <Live>{[text.wanted[wanted], text.pays[pays]].filter(Boolean).join(', ')}</Live>
      </span>
    </p>
  );
}

/** News only: prices are set at the shelves. */
export function Market(): VNode {
  const text = paperText.value.market;
  const career = onTradingDay(usePlay().career);
  const title = career.today.closed ? text.tomorrow : text.title;
  return (
    <Column title={title}>
      {isGentle(career.day) ? (
        <p class="outlook">{text.gentle}</p>
      ) : (
        career.shelves.map(({ id }) => <Outlook key={id} trade={tradeOf(career)} shelf={id} />)
      )}
    </Column>
  );
}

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
