import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import { TEACHER_LOOKS } from '../../../art/year/correspondents.ts';
import type { CareerAction } from '../../../sim/career/actions.ts';
import type { ShelfId } from '../../../sim/career/content/goods.ts';
import { SPECIAL_ORDERS } from '../../../sim/career/content/town-settings.ts';
import { weekOf } from '../../../sim/career/core/calendar.ts';
import { claimsOnShelf } from '../../../sim/career/core/claims.ts';
import type { BulkOrder } from '../../../sim/career/core/paper.ts';
import { wouldGain } from '../../../sim/career/core/reward.ts';
import { type Shelf, shelfOf } from '../../../sim/career/core/shelf.ts';
import { onOrder } from '../../../sim/career/core/stock.ts';
import type { Neighbour } from '../../../sim/career/core/town.ts';
import { priceOfBulkOrder, stillToOrder } from '../../../sim/career/paper/deals.ts';
import { costOfOrder } from '../../../sim/career/shop/orders.ts';
import { priceOfOrder } from '../../../sim/career/town/special-orders.ts';
import { awaitedText } from '../../../text/bundles/career/awaited.ts';
import { goodsText, townNewsText } from '../../../text/bundles/career/common.ts';
import { bulkText, paperText } from '../../../text/bundles/career/newspaper.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { Live } from '../../parts/live.tsx';
import { describeGains, describeWhatCame } from '../gains.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { type Play, usePlay } from '../play.ts';
import { Reserved } from '../things/reserved.tsx';
import { Slip } from './slip.tsx';

/** What keeps copies from being handed over, and how many are coming. */
export function lackOfCopies(play: Play, action: CareerAction, shelf: ShelfId): string | undefined {
  const lack = play.whyNot(action);
  const coming = onOrder(shelfOf(play.career, shelf) as Shelf);
  return lack && coming ? `${lack} ${awaitedText.value.onTheWay(coming)}` : lack;
}

export function SpecialOrderSlip({ neighbour }: { neighbour: Neighbour }): VNode {
  const text = townNewsText.value.orders;
  const play = usePlay();
  const { id, ordered, orderedFrom } = neighbour;
  const { name } = residentText.value[id];
  const price = priceOfOrder(neighbour);
  const hearts = describeGains(wouldGain(play.career, { hearts: SPECIAL_ORDERS.hearts, from: [id] }));
  const action = { type: 'fillOrder', resident: id } as const;
  return (
    <Slip
      id={id}
      looks={CAST[id]}
      who={name}
      from={text.title}
      state={`${text.order(ordered, goodsText.value[orderedFrom].title, price)} ${hearts}`}
      lack={lackOfCopies(play, action, orderedFrom)}
    >
      <ActionButton
        look="green"
        quiet
        action={action}
        onDone={(happened) => play.say(`${text.filled(name, price)} ${describeWhatCame(happened)}`)}
      >
        {text.fill}
      </ActionButton>
    </Slip>
  );
}

export function BulkOrderSlip({ order }: { order: BulkOrder }): VNode {
  const { bulk, copiesOf, inDays } = paperText.value;
  const text = awaitedText.value;
  const play = usePlay();
  const { shelf, count, due, isFilled } = order;
  const school = bulkText.value[weekOf(due) as keyof typeof bulkText.value];
  const sender = { looks: TEACHER_LOOKS, who: school?.who ?? bulk.title, from: bulk.title };
  const action = { type: 'fillBulkOrder' } as const;
  const quantity = stillToOrder(play.career, order);
  if (isFilled) return <Slip {...sender} says={school?.thanks} state={bulk.filled} isSettled />;
  return (
    <Slip
      {...sender}
      due={text.due(inDays(due - play.career.day))}
      says={school?.why}
      state={text.pays(copiesOf(count, goodsText.value[shelf].short), priceOfBulkOrder(order))}
      lack={lackOfCopies(play, action, shelf)}
      below={<Reserved claims={claimsOnShelf(play.career, shelf)} />}
    >
      {quantity > 0 && (
        <ActionButton look="ghost" action={{ type: 'order', shelf, quantity }}>
          <Live>{text.topUp(quantity, costOfOrder(shelf, quantity))}</Live>
        </ActionButton>
      )}
      <ActionButton look="green" quiet action={action} onDone={play.sayWhatCame}>
        {bulk.fill}
      </ActionButton>
    </Slip>
  );
}
