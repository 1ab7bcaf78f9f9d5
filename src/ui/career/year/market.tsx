import './market.css';
import type { VNode } from 'preact';
import type { ShelfId } from '../../../sim/career/content/goods.ts';
import { YEAR } from '../../../sim/career/content/year-settings.ts';
import { isGentle } from '../../../sim/career/core/calendar.ts';
import { onTradingDay, type Trade, tradeOf } from '../../../sim/career/core/trade.ts';
import { bandOf } from '../../../sim/career/paper/market.ts';
import { goodsText } from '../../../text/bundles/career/common.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { Live } from '../../parts/live.tsx';

import { usePlay } from '../play.ts';
import { Column } from './column.tsx';

const ARROWS = ['▼▼', '▼', '–', '▲', '▲▲'];

/** In words and not in points: the price is the player's to judge. */
export function Outlook({ trade, shelf }: { trade: Trade; shelf: ShelfId }): VNode {
  const text = paperText.value.market;
  const pays = bandOf(trade.pays[shelf]);
  const wanted = YEAR.market.wantedFrom.filter((from) => trade.wanted[shelf] >= from).length;
  return (
    <p class={`outlook pays-${pays}`}>
      <strong>{goodsText.value[shelf].short}</strong> <i aria-hidden="true">{ARROWS[pays]}</i>{' '}
      <span>
        <Live>{[text.wanted[wanted], text.pays[pays]].filter(Boolean).join(', ')}</Live>
      </span>
    </p>
  );
}

export function Prices({ trade }: { trade: Trade }): VNode {
  return (
    <div class="prices">
      {usePlay().career.shelves.map(({ id }) => (
        <Outlook key={id} trade={trade} shelf={id} />
      ))}
    </div>
  );
}

/** News only: prices are set at the shelves. */
export function Market(): VNode {
  const text = paperText.value.market;
  const career = onTradingDay(usePlay().career);
  const title = career.today.closed ? text.tomorrow : text.title;
  return (
    <Column title={title}>
      {isGentle(career.day) ? <p class="outlook">{text.gentle}</p> : <Prices trade={tradeOf(career)} />}
    </Column>
  );
}
