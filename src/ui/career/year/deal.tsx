import type { VNode } from 'preact';
import { DEALS, STOREROOM } from '../../../sim/career/content/year-settings.ts';
import { weeksBefore } from '../../../sim/career/core/calendar.ts';
import { dealPrice } from '../../../sim/career/core/paper.ts';
import { type Shelf, shelfOf } from '../../../sim/career/core/shelf.ts';
import { inShop, onOrder } from '../../../sim/career/core/stock.ts';
import { freeStorage, shedRent } from '../../../sim/career/shop/storeroom.ts';
import { goodsText } from '../../../text/bundles/career/common.ts';
import { dealText, paperText } from '../../../text/bundles/career/newspaper.ts';
import { rupiah } from '../../../text/numbers.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

/** The supplier's offer, as a coupon to cut out of the paper. */
export function Deal(): VNode | null {
  const { deal: text, stock } = paperText.value;
  const { career } = usePlay();
  const { deal } = career.paper;
  if (!deal) return null;
  const { shelf, lot, lotsBought, percentOff } = deal;
  const held = shelfOf(career, shelf) as Shelf;
  const reasons = dealText.value[shelf];
  const rent = shedRent(career);
  return (
    <section class="coupon" aria-label={text.title}>
      <h3>{text.title}</h3>
      <p class="tale">“{reasons[(weeksBefore(career.day) + career.day) % reasons.length]}”</p>
      <Item
        title={text.lot(lot, goodsText.value[shelf].short, percentOff)}
        detail={text.detail(DEALS.lots - lotsBought, stock(inShop(held), onOrder(held)))}
        warning={rent ? text.rent(rent) : undefined}
      >
        <ActionButton action={{ type: 'buyLot' }}>{rupiah(lot * dealPrice(deal))}</ActionButton>
      </Item>
      <small>{text.storeroom(freeStorage(career), STOREROOM.perCopy)}</small>
    </section>
  );
}
