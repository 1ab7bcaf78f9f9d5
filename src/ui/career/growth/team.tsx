import type { VNode } from 'preact';
import { CAMPAIGNS } from '../../../sim/career/content/campaigns.ts';
import { CASHIER } from '../../../sim/career/content/staff.ts';
import { isBeforeOpening } from '../../../sim/career/growth/rules.ts';
import { visitorsWasted } from '../../../sim/career/shop/traffic.ts';
import { growthText } from '../../../text/bundles/career/common.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Done, Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

export function Team(): VNode {
  const { staff, marketing } = growthText.value;
  const { career } = usePlay();
  const { cashiers, campaign: chosen } = career.growth;
  return (
    <>
      <Panel title={staff.title} help={staff.help(CASHIER.serveMinutes, CASHIER.wage)}>
        <Item title={staff.hired(cashiers)}>
          <ActionButton action={{ type: 'hire' }}>{staff.hire}</ActionButton>
          {cashiers > 0 && (
            <ActionButton look="ghost" action={{ type: 'letGo' }}>
              {staff.letGo}
            </ActionButton>
          )}
        </Item>
      </Panel>
      <Panel title={marketing.title} help={isBeforeOpening(career) ? marketing.fromToday : marketing.fromTomorrow}>
        {CAMPAIGNS.map(({ id, price, visitors }, campaign) => {
          const wasted = Math.round(visitorsWasted(career, campaign));
          return (
            <Item
              key={id}
              title={marketing.names[id]}
              detail={price ? marketing.effect(visitors - 1, price) : undefined}
              warning={wasted ? marketing.wasted(wasted) : undefined}
            >
              {campaign === chosen ? (
                <Done>{marketing.chosen}</Done>
              ) : (
                <ActionButton action={{ type: 'setCampaign', campaign }}>{marketing.choose}</ActionButton>
              )}
            </Item>
          );
        })}
      </Panel>
    </>
  );
}
