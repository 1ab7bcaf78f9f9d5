import { OrderAll } from './restock.tsx';
import './quick-orders.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Ware } from '../../../art/shop/wares.tsx';
import { costOfOrder } from '../../../sim/career/shop/orders.ts';
import type { Suggestion } from '../../../sim/career/shop/suggestion.ts';
import { goodsText, shopText } from '../../../text/bundles/career/common.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { usePlay } from '../play.ts';

/** With more buttons than this, a phone has room only for pictures and figures. */
const MOST_WORDED = 3;

function QuickOrder({ suggestion, worded }: { suggestion: Suggestion; worded: boolean }): VNode {
  const text = shopText.value;
  const play = usePlay();
  const { shelf, quantity, urged } = suggestion;
  const action = { type: 'order', shelf, quantity } as const;
  const cost = costOfOrder(shelf, quantity);
  const refused = play.whyNot(action) !== undefined;
  return useMemo(
    () => (
      <button
        type="button"
        class={urged ? 'button ghost urged' : 'button ghost'}
        aria-label={text.quickOrder(quantity, goodsText.value[shelf].title, cost)}
        aria-disabled={refused}
        onClick={() => play.attempt(action)}
      >
        {!worded && (
          <svg viewBox="-8 -20 16 21" aria-hidden="true">
            <Ware kind={shelf} />
          </svg>
        )}
        <Live>{`${worded ? goodsText.value[shelf].short : ''} +${quantity}`}</Live>
        <small>
          <Live>{rupiah(cost)}</Live>
        </small>
      </button>
    ),
    [quantity, urged, refused, worded],
  );
}

/** On a phone the shelves' cards are below the fold. These order for a shelf while the queue is still in sight. */
export function QuickOrders({ suggestions }: { suggestions: readonly Suggestion[] }): VNode {
  return (
    <div class="quick-orders" role="group" aria-label={shopText.value.quickOrders}>
      <OrderAll suggestions={suggestions} />
      {suggestions.map((suggestion) => (
        <QuickOrder key={suggestion.shelf} suggestion={suggestion} worded={suggestions.length <= MOST_WORDED} />
      ))}
    </div>
  );
}
