import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { awaitedIn } from '../../../sim/career/awaited.ts';
import { awaitedText } from '../../../text/bundles/career/awaited.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { subpath } from '../../router.ts';
import { addressOf, YEAR_PATHS } from '../addresses.ts';
import { CrateSlip } from '../awaited/crate.tsx';
import { BulkOrderSlip, SpecialOrderSlip } from '../awaited/orders.tsx';
import { ParcelSlip } from '../awaited/parcel.tsx';
import { Wishes } from '../awaited/wish.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { usePlay } from '../play.ts';

/** "Pesanan". The one order that can lapse comes first, then what can be handed over, then those who only wait. */
export function OrderBoard(): VNode {
  const text = awaitedText.value;
  const title = paperText.value.pages.pesanan;
  const { career } = usePlay();
  const { bulkOrder, specialOrders, gardens, villagers, wishes } = awaitedIn(career);
  const isBare = !bulkOrder && [specialOrders, gardens, villagers, wishes].every((some) => !some.length);
  const [, sought] = subpath.value;
  useEffect(() => {
    const slips = Array.from(document.querySelectorAll<HTMLElement>('[data-slip]'));
    slips.find((slip) => slip.dataset.slip === sought)?.scrollIntoView({ block: 'center' });
  }, [sought]);
  return (
    <section class="slips board" aria-label={title}>
      <div class="unseen">
        <FocusedHeading>{title}</FocusedHeading>
      </div>
      {isBare && <p class="slip settled tale">{text.none}</p>}
      {bulkOrder && <BulkOrderSlip order={bulkOrder} />}
      {specialOrders.map((neighbour) => (
        <SpecialOrderSlip key={neighbour.id} neighbour={neighbour} />
      ))}
      {gardens.map((village) => (
        <CrateSlip key={village} village={village} />
      ))}
      {villagers.map((villager) => (
        <ParcelSlip key={villager} villager={villager} />
      ))}
      <Wishes />
      {career.villages.seen.length > 0 && <a href={addressOf(YEAR_PATHS.gardens)}>{text.gardens}</a>}
    </section>
  );
}
