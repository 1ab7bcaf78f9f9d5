import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SETTINGS } from '../../../sim/career/content/settings.ts';
import { costOfOrder } from '../../../sim/career/shop/orders.ts';
import type { Suggestion } from '../../../sim/career/shop/suggestion.ts';
import { goodsText, shopText } from '../../../text/bundles/career/common.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { useNumberEntry } from '../../parts/number-entry.ts';
import { NumberField } from '../../parts/number-field.tsx';
import { MAX_TYPED } from '../parts/setting-field.tsx';
import { usePlay } from '../play.ts';

/** An order of any size. Its quantity follows the suggestion until the player takes it in hand. */
export function OrderForm({ suggestion }: { suggestion: Suggestion }): VNode {
  const text = shopText.value;
  const play = usePlay();
  const { shelf, urged } = suggestion;
  const chosen = useSignal<string | undefined>(undefined);
  const entry = useNumberEntry(
    SETTINGS.order,
    () => chosen.value ?? `${suggestion.quantity}`,
    async (typed) => {
      chosen.value = typed;
    },
    // Whoever types 0 doesn't want one book.
    { refusesLess: true },
  );
  const shown = entry.value;
  const cannotOrder = play.whyNot({ type: 'order', shelf, quantity: shown ?? SETTINGS.order.min });

  function order(): void {
    const quantity = entry.take();
    if (quantity) play.attempt({ type: 'order', shelf, quantity });
  }

  /** A number must not change under the caret. */
  function holdStill({ target }: FocusEvent): void {
    if (target instanceof HTMLInputElement) chosen.value = target.value;
  }

  return useMemo(
    () => (
      <div class="shelf-order" onFocusIn={holdStill}>
        <NumberField
          id={`order-${shelf}`}
          label={text.quantityOf(goodsText.value[shelf].title)}
          entry={entry}
          maxLength={MAX_TYPED}
          onEnter={order}
        />
        <div class={urged ? 'shelf-buy urged' : 'shelf-buy'}>
          <Button look="dark" whyNot={cannotOrder && `cannot-order-${shelf}`} onClick={order}>
            {text.order}{' '}
            <small id={`cannot-order-${shelf}`}>
              <Live>{cannotOrder ?? rupiah(costOfOrder(shelf, shown ?? 0))}</Live>
            </small>
          </Button>
        </div>
      </div>
    ),
    [entry.text, entry.refused, cannotOrder, urged],
  );
}
