import { useEffect } from 'preact/hooks';
import { stopIn } from '../../../sim/career/day/hurry.ts';
import { AdviceDialog } from '../books/advice-dialog.tsx';
import './open-shop.css';
import type { VNode } from 'preact';
import { EVENTS } from '../../../sim/career/content/events.ts';
import { SETTINGS } from '../../../sim/career/content/settings.ts';
import type { Today } from '../../../sim/career/core/today.ts';
import { dueIfOrderedNow } from '../../../sim/career/shop/orders.ts';
import { suggestOrders } from '../../../sim/career/shop/suggestion.ts';
import { visitorsToday } from '../../../sim/career/shop/traffic.ts';
import { signedRupiah } from '../../../text/amounts.ts';
import { shopText } from '../../../text/bundles/career/common.ts';
import { eventText } from '../../../text/bundles/front.ts';
import { Live } from '../../parts/live.tsx';
import { PlayContext, usePlay } from '../play.ts';
import { Controls } from './controls.tsx';
import { ShelfCard } from './shelf-card.tsx';
import { ShopPicture } from './shop-picture.tsx';
import { SpecialOrders } from './special-orders.tsx';
import { useClock } from './use-clock.ts';
import { useGlance } from './use-glance.ts';

function deliveryNote(today: Today): string {
  const text = shopText.value;
  const due = dueIfOrderedNow(today);
  if (due === null) return text.delivery.tomorrow;
  return due ? text.delivery.soon(SETTINGS.order.minutes) : text.delivery.now;
}

/** Until the paper starts coming. */
function MorningNews(): VNode {
  const { career } = usePlay();
  const { icon, title } = eventText.value[career.today.event];
  const { cash } = EVENTS[career.today.event];
  return (
    <div class="card morning-news">
      <span aria-hidden="true">{icon}</span>
      <p>
        <strong>
          {title} {cash !== 0 && <span>{`(${signedRupiah(cash)})`}</span>}
        </strong>{' '}
        <Live>{shopText.value.traffic(Math.round(visitorsToday(career)))}</Live>
      </p>
    </div>
  );
}

function Desk(): VNode {
  const text = shopText.value;
  const { career } = usePlay();
  const suggestions = suggestOrders(career);
  return (
    <div class="stack shop-desk">
      {career.day === 1 && <MorningNews />}

      <section class="card stock-cards" aria-label={text.stock}>
        <h2>{text.stock}</h2>
        <p class="desk-note">
          <Live>{deliveryNote(career.today)}</Live>
        </p>

        {suggestions.map((suggestion) => (
          <ShelfCard key={suggestion.shelf} suggestion={suggestion} />
        ))}
      </section>
      <SpecialOrders from={career.town.neighbours} />
    </div>
  );
}

/** It reads nothing of the career itself, so a tick draws only the parts that do. */
export function OpenShop(): VNode {
  const play = usePlay();
  const clock = useClock(play);
  function stopListening(): void {
    play.listeningTo.value = undefined;
  }

  async function hurry(): Promise<void> {
    const stop = stopIn((await play.act({ type: 'hurry' })) ?? []);
    if (stop?.why === 'reader') play.listeningTo.value = stop.ask;
    if (stop?.why === 'closingTime') await play.attempt({ type: 'close' });
  }

  const glance = useGlance(play, clock.minuteMs);
  const ask = play.listeningTo.value;
  // Only a request that is on screen may hold the clock.
  useEffect(() => stopListening, []);
  return (
    <div class="spread open-shop">
      <div class="stack shop-floor">
        <ShopPicture minuteMs={clock.minuteMs} />

        <Controls clock={clock} onHurry={hurry} />
        {ask && <AdviceDialog key={ask} ask={ask} onClose={stopListening} />}
      </div>
      <PlayContext.Provider value={glance}>
        <Desk />
      </PlayContext.Provider>
    </div>
  );
}
