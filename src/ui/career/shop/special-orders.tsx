import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import { Portrait } from '../../../art/people/figure.tsx';
import { SPECIAL_ORDERS } from '../../../sim/career/content/town-settings.ts';
import { wouldGain } from '../../../sim/career/core/reward.ts';
import type { Neighbour } from '../../../sim/career/core/town.ts';
import { priceOfOrder } from '../../../sim/career/town/special-orders.ts';
import { goodsText, townNewsText } from '../../../text/bundles/career/common.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { describeGains, describeWhatCame } from '../gains.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

export function SpecialOrders({ from }: { from: readonly Neighbour[] }): VNode | null {
  const text = townNewsText.value.orders;
  const play = usePlay();
  const waiting = from.filter(({ ordered }) => ordered);
  if (!waiting.length) return null;
  return (
    <Panel title={text.title}>
      {waiting.map((neighbour) => {
        const { id, ordered, orderedFrom } = neighbour;
        const { name } = residentText.value[id];
        const price = priceOfOrder(neighbour);
        const hearts = describeGains(wouldGain(play.career, { hearts: SPECIAL_ORDERS.hearts, from: [id] }));
        const detail = `${text.order(ordered, goodsText.value[orderedFrom].title, price)} ${hearts}`;
        return (
          <Item key={id} title={name} detail={detail} picture={<Portrait looks={CAST[id]} size={48} />}>
            <ActionButton
              look="green"
              action={{ type: 'fillOrder', resident: id }}
              onDone={(happened) => play.say(`${text.filled(name, price)} ${describeWhatCame(happened)}`)}
            >
              {text.fill}
            </ActionButton>
          </Item>
        );
      })}
    </Panel>
  );
}
