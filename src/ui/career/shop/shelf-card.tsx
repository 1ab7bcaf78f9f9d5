import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { SETTINGS } from '../../../sim/career/settings.ts';
import { demandFor } from '../../../sim/career/shop/forecast.ts';
import { GOODS } from '../../../sim/career/shop/goods.ts';
import { addOnChance, buyChance } from '../../../sim/career/shop/odds.ts';
import { affordableOrder, costOfOrder } from '../../../sim/career/shop/orders.ts';
import { capacityOf, priceOf, type Shelf } from '../../../sim/career/shop/shelf.ts';
import { sum } from '../../../sim/career/table.ts';
import { goodsText, shopText as text } from '../../../text/career/shop.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { useNumberEntry } from '../../parts/number-entry.ts';
import { NumberField } from '../../parts/number-field.tsx';
import { clockAt } from '../hud.tsx';
import { usePlay } from '../play.ts';
import { MAX_TYPED, SettingField } from './setting-field.tsx';

function Stock({ shelf }: { shelf: Shelf }): VNode {
  const [next] = shelf.onTheWay;
  const together = sum(shelf.onTheWay, ({ quantity, due }) => (due === next?.due ? quantity : 0));
  const later = shelf.onTheWay.some(({ due }) => due !== next?.due) ? ', …' : '';
  return (
    <p class="stock">
      <b class={shelf.items ? undefined : 'out'}>
        <Live>{text.onShelf(shelf.items, capacityOf(shelf))}</Live>
      </b>{' '}
      <b class={shelf.boxed ? undefined : 'out'}>
        <Live>{text.inBoxes(shelf.boxed)}</Live>
      </b>{' '}
      {next && <Live>{text.arriving(together, next.due === null ? text.tomorrow : clockAt(next.due)) + later}</Live>}
    </p>
  );
}

function Settings({ shelf }: { shelf: Shelf }): VNode {
  const play = usePlay();
  const { id } = shelf;
  return (
    <>
      <SettingField
        id={`markup-${id}`}
        label={text.markup}
        title={goodsText[id].title}
        help={text.markupHelp(
          GOODS[id].cost,
          Math.round((addOnChance(play.career, shelf) || buyChance(play.career, shelf.markup)) * 100),
        )}
        range={SETTINGS.markup}
        value={shelf.markup}
        onChange={(markup) => play.act({ type: 'setMarkup', shelf: id, markup })}
      />
      <SettingField
        id={`standing-${id}`}
        label={text.standingOrder}
        title={goodsText[id].title}
        help={text.standingHelp(Math.round(demandFor(play.career, shelf, 0)))}
        range={SETTINGS.standingOrder}
        value={shelf.standingOrder}
        onChange={(count) => play.act({ type: 'setStandingOrder', shelf: id, count })}
      />
    </>
  );
}

export function ShelfCard({ shelf }: { shelf: Shelf }): VNode {
  const play = usePlay();
  const { id } = shelf;
  const { title } = goodsText[id];
  const adjusting = useSignal(false);
  const typed = useSignal(`${affordableOrder(play.career)}`);
  const entry = useNumberEntry(
    SETTINGS.order,
    () => typed.value,
    async (next) => {
      typed.value = next;
    },
  );
  const shown = entry.value ?? SETTINGS.order.min;
  const cannotOrder = play.whyNot({ type: 'order', shelf: id, quantity: shown });

  function order(): void {
    const quantity = entry.take();
    if (quantity) play.attempt({ type: 'order', shelf: id, quantity });
  }

  return (
    <div class={`shelf-card of-${id}`} role="group" aria-label={title}>
      <div class="shelf-head">
        <h3>{title}</h3>
        <p class="help">
          <Live>{text.price(priceOf(shelf), priceOf(shelf) - GOODS[id].cost)}</Live>
        </p>
      </div>
      <Stock shelf={shelf} />
      <div class="shelf-order">
        <NumberField
          id={`order-${id}`}
          label={text.quantityOf(title)}
          entry={entry}
          maxLength={MAX_TYPED}
          onEnter={order}
        />
        <Button look="dark" whyNot={cannotOrder && `cannot-order-${id}`} onClick={order}>
          {text.order}{' '}
          <small id={`cannot-order-${id}`}>
            <Live>{cannotOrder ?? rupiah(costOfOrder(id, shown))}</Live>
          </small>
        </Button>
        <button
          type="button"
          class="button ghost"
          aria-expanded={adjusting.value}
          onClick={() => {
            adjusting.value = !adjusting.value;
          }}
        >
          {text.adjust}
        </button>
      </div>
      {adjusting.value && <Settings shelf={shelf} />}
    </div>
  );
}
