import './desk.css';
import type { VNode } from 'preact';
import type { CareerAction } from '../../../sim/career/actions.ts';
import { SETTINGS } from '../../../sim/career/content/settings.ts';
import type { Today } from '../../../sim/career/core/today.ts';
import { dueIfOrderedNow } from '../../../sim/career/shop/orders.ts';
import { suggestOrders } from '../../../sim/career/shop/suggestion.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { growthText, shopText } from '../../../text/bundles/career/common.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { addressOf } from '../addresses.ts';
import { usePlay } from '../play.ts';
import { ShelfCard } from './shelf-card.tsx';

function deliveryNote(today: Today): string {
  const text = shopText.value;
  const due = dueIfOrderedNow(today);
  if (due === null) return text.delivery.tomorrow;
  return due ? text.delivery.soon(SETTINGS.order.minutes) : text.delivery.now;
}

function Switch({ isOn, onTap, children }: { isOn: boolean; onTap(): void; children: string }): VNode {
  return (
    <button type="button" class="switch" aria-pressed={isOn} onClick={onTap}>
      {children}
    </button>
  );
}

/** The one place to order and to price, and whatever else the shop does for itself unless told not to. */
export function Desk(): VNode {
  const text = shopText.value;
  const play = usePlay();
  const { career } = play;
  const { today, staysAtTill, ordersItself } = career;
  const acting = (action: CareerAction) => () => play.act(action);

  async function toggleDoor(): Promise<void> {
    const isDone = await play.act({ type: 'holdDoor', held: !today.doorHeld });
    if (isDone && today.askers.length) play.say(booksText.value.advice.sentAway);
  }

  return (
    <section class="card desk" aria-label={text.stock}>
      <div class="switches">
        <Switch isOn={ordersItself} onTap={acting({ type: 'orderItself', isOn: !ordersItself })}>
          {text.ordersItself}
        </Switch>
        <Switch isOn={staysAtTill} onTap={acting({ type: 'stayAtTill', stays: !staysAtTill })}>
          {text.stayAtTill}
        </Switch>
        <Switch isOn={today.doorHeld} onTap={toggleDoor}>
          {text.holdDoor}
        </Switch>
        <a class="button ghost" href={addressOf('usaha')}>
          {growthText.value.toGrowth}
        </a>
        {!staysAtTill && (
          <Button look="green" repeats="taps" onClick={acting({ type: 'serve' })}>
            {text.serve}
          </Button>
        )}
      </div>
      <h2>{text.stock}</h2>
      <p class="help">
        <Live>{deliveryNote(today)}</Live>
      </p>
      {suggestOrders(career).map((suggestion) => (
        <ShelfCard key={suggestion.shelf} suggestion={suggestion} />
      ))}
    </section>
  );
}
