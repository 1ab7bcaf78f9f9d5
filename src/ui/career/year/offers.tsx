import type { VNode } from 'preact';
import type { ShelfId } from '../../../sim/career/content/goods.ts';
import { DEALS, STOREROOM } from '../../../sim/career/content/year-settings.ts';
import { weekOf, weeksBefore } from '../../../sim/career/core/calendar.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { claimsOnShelf } from '../../../sim/career/core/claims.ts';
import { dealPrice } from '../../../sim/career/core/paper.ts';
import { type Shelf, shelfOf } from '../../../sim/career/core/shelf.ts';
import { inShop, onOrder } from '../../../sim/career/core/stock.ts';
import { priceOfBulkOrder, stillToOrder } from '../../../sim/career/paper/deals.ts';
import { costOfOrder } from '../../../sim/career/shop/orders.ts';
import { freeStorage, shedRent } from '../../../sim/career/shop/storeroom.ts';
import { goodsText } from '../../../text/bundles/career/common.ts';
import { bulkText, dealText, paperText } from '../../../text/bundles/career/newspaper.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { Done, Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { Reserved } from '../things/reserved.tsx';

function describeStock(career: Career, id: ShelfId): string {
  const shelf = shelfOf(career, id) as Shelf;
  return paperText.value.stock(inShop(shelf), onOrder(shelf));
}

export function Deal(): VNode | null {
  const text = paperText.value.deal;
  const { career } = usePlay();
  const { deal } = career.paper;
  if (!deal) return null;
  const { shelf, lot, lotsBought, percentOff } = deal;
  const reasons = dealText.value[shelf];
  const rent = shedRent(career);
  return (
    <Panel title={text.title}>
      <p class="tale">“{reasons[(weeksBefore(career.day) + career.day) % reasons.length]}”</p>
      <Item
        title={text.lot(lot, goodsText.value[shelf].short, percentOff)}
        detail={text.detail(DEALS.lots - lotsBought, describeStock(career, shelf))}
        warning={rent ? text.rent(rent) : undefined}
      >
        <ActionButton action={{ type: 'buyLot' }}>{rupiah(lot * dealPrice(deal))}</ActionButton>
      </Item>
      <p class="help">{text.storeroom(freeStorage(career), STOREROOM.perCopy)}</p>
    </Panel>
  );
}

export function BulkOrder(): VNode | null {
  const text = paperText.value;
  const { career, sayWhatCame } = usePlay();
  const order = career.paper.bulkOrder;
  if (!order) return null;
  const { shelf, count, due, isFilled } = order;
  const school = bulkText.value[weekOf(due) as keyof typeof bulkText.value];
  const stock = describeStock(career, shelf);
  const quantity = stillToOrder(career, order);
  return (
    <Panel title={text.bulk.title} help={school?.who}>
      <p class="tale" aria-live="polite">
        <Live>{school ? `“${isFilled ? school.thanks : school.why}”` : ''}</Live>
      </p>
      <Item
        title={text.copiesOf(count, goodsText.value[shelf].short)}
        below={!isFilled && <Reserved claims={claimsOnShelf(career, shelf)} />}
        detail={isFilled ? undefined : text.bulk.detail(priceOfBulkOrder(order), stock, text.inDays(due - career.day))}
      >
        {isFilled && <Done>{text.bulk.filled}</Done>}
      </Item>
      {!isFilled && (
        <div class="answers">
          <ActionButton look="green" action={{ type: 'fillBulkOrder' }} onDone={sayWhatCame}>
            {text.bulk.fill}
          </ActionButton>
          {quantity > 0 && (
            <ActionButton look="ghost" action={{ type: 'order', shelf, quantity }}>
              <Live>{`${text.bulk.order(quantity)}, ${rupiah(costOfOrder(shelf, quantity))}`}</Live>
            </ActionButton>
          )}
        </div>
      )}
    </Panel>
  );
}
