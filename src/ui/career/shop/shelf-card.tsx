import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { GOODS } from '../../../sim/career/content/goods.ts';
import { SETTINGS } from '../../../sim/career/content/settings.ts';
import { claimsOnShelf } from '../../../sim/career/core/claims.ts';
import { capacityOf, priceOf, type Shelf, shelfOf } from '../../../sim/career/core/shelf.ts';
import { deliveriesOf, inBoxes, onShelf } from '../../../sim/career/core/stock.ts';
import { usualDemand } from '../../../sim/career/shop/forecast.ts';
import { needsOrdering } from '../../../sim/career/shop/restock.ts';
import type { Suggestion } from '../../../sim/career/shop/suggestion.ts';
import { sum } from '../../../sim/table.ts';
import { goodsText, shopText } from '../../../text/bundles/career/common.ts';
import { Live } from '../../parts/live.tsx';
import { clockAt } from '../hud.tsx';
import { SettingField } from '../parts/setting-field.tsx';
import { usePlay } from '../play.ts';
import { Reserved } from '../things/reserved.tsx';
import { MarkupField } from './markup-field.tsx';
import { OrderForm } from './order-form.tsx';

function Stock({ shelf }: { shelf: Shelf }): VNode {
  const text = shopText.value;
  const [next] = deliveriesOf(shelf);
  const together = sum(deliveriesOf(shelf), ({ quantity, due }) => (due === next?.due ? quantity : 0));
  const later = deliveriesOf(shelf).some(({ due }) => due !== next?.due) ? ', …' : '';
  return (
    <p class="stock">
      <b class={onShelf(shelf) ? undefined : 'out'}>
        <Live>{text.onShelf(onShelf(shelf), capacityOf(shelf))}</Live>
      </b>{' '}
      <b class={inBoxes(shelf) ? undefined : 'out'}>
        <Live>{text.inBoxes(inBoxes(shelf))}</Live>
      </b>{' '}
      {next && <Live>{text.arriving(together, next.due === null ? text.tomorrow : clockAt(next.due)) + later}</Live>}
    </p>
  );
}

function Settings({ shelf }: { shelf: Shelf }): VNode {
  const text = shopText.value;
  const play = usePlay();
  const { id } = shelf;
  return (
    <>
      <MarkupField shelf={shelf} />
      {play.career.ordersItself && (
        <SettingField
          id={`standing-${id}`}
          label={text.standingOrder}
          title={goodsText.value[id].title}
          help={text.standingHelp(Math.round(usualDemand(play.career, shelf)))}
          range={SETTINGS.standingOrder}
          value={shelf.standingOrder}
          setTo={(count) => ({ type: 'setStandingOrder', shelf: id, count })}
        />
      )}
    </>
  );
}

export function ShelfCard({ suggestion }: { suggestion: Suggestion }): VNode {
  const text = shopText.value;
  const id = suggestion.shelf;
  const { career } = usePlay();
  const shelf = shelfOf(career, id) as Shelf;
  const adjusting = useSignal(false);
  const price = priceOf(shelf);
  // While the shop orders for itself, a shelf is one quiet line.
  const isByHand = adjusting.value || !career.ordersItself || needsOrdering(career, shelf);

  function toggle(): void {
    adjusting.value = !adjusting.value;
  }

  return (
    <div class={`shelf-card of-${id}`} role="group" aria-label={goodsText.value[id].title}>
      <div class="shelf-head">
        <div>
          <h3>{goodsText.value[id].title}</h3>{' '}
          <span class="help">
            <Live>{text.price(price, price - GOODS[id].cost)}</Live>
          </span>
          <Stock shelf={shelf} />
        </div>
        <button type="button" class="button ghost" aria-expanded={adjusting.value} onClick={toggle}>
          {text.adjust}
        </button>
      </div>
      <Reserved claims={claimsOnShelf(career, id)} />
      {isByHand && <OrderForm suggestion={suggestion} />}
      {adjusting.value && <Settings shelf={shelf} />}
    </div>
  );
}
