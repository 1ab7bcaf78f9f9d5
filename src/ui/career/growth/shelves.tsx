import type { VNode } from 'preact';
import { SECTION_IDS, SECTIONS } from '../../../sim/career/growth/sections.ts';
import {
  nextTier,
  type ShelfStat,
  TIERS,
  UPGRADE_IDS,
  UPGRADES,
  type UpgradeId,
  withNextTier,
} from '../../../sim/career/growth/upgrades.ts';
import { SETTINGS } from '../../../sim/career/settings.ts';
import { demandFor } from '../../../sim/career/shop/forecast.ts';
import { capacityOf, priceOf, refillPerHour, type Shelf, shelfOf } from '../../../sim/career/shop/shelf.ts';
import { decimal } from '../../../text/career/amounts.ts';
import { growthText as text } from '../../../text/career/growth.ts';
import { goodsText } from '../../../text/career/shop.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { Done, Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

const SHOWN: Readonly<Record<ShelfStat, (shelf: Shelf) => string>> = {
  premium: (shelf) => rupiah(priceOf(shelf)),
  refill: (shelf) => decimal(refillPerHour(shelf)),
  capacity: (shelf) => `${capacityOf(shelf)}`,
};

function Upgrade({ shelf, upgrade }: { shelf: Shelf; upgrade: UpgradeId }): VNode {
  const { improves } = UPGRADES[upgrade];
  const offer = nextTier(shelf.tiers, upgrade);
  const tier = shelf.tiers[upgrade] ?? 0;
  const now = SHOWN[improves](shelf);
  const next = SHOWN[improves]({ ...shelf, tiers: withNextTier(shelf.tiers, upgrade) });
  const pips = (
    <span class="pips" role="img" aria-label={text.tier(tier, TIERS.length)}>
      {TIERS.map(({ level }, index) => (
        <i key={level} class={index < tier ? 'lit' : undefined} />
      ))}
    </span>
  );
  return (
    <Item
      title={text.upgrades[upgrade]}
      mark={pips}
      detail={text.stats[improves](offer ? text.change(now, next) : now)}
    >
      {offer ? (
        <ActionButton action={{ type: 'upgrade', shelf: shelf.id, upgrade }}>
          <Live>{rupiah(offer.price)}</Live>
        </ActionButton>
      ) : (
        <Done>{text.highest}</Done>
      )}
    </Item>
  );
}

export function Shelves(): VNode {
  const { career } = usePlay();
  const unbuilt = SECTION_IDS.filter((section) => !shelfOf(career, section));
  return (
    <>
      {career.shelves.map((shelf) => (
        <Panel
          key={shelf.id}
          title={goodsText[shelf.id].title}
          help={text.sells(Math.round(demandFor(career, shelf, 0)))}
        >
          {UPGRADE_IDS.map((upgrade) => (
            <Upgrade key={upgrade} shelf={shelf} upgrade={upgrade} />
          ))}
        </Panel>
      ))}
      {unbuilt.length > 0 && (
        <Panel
          title={text.sections.title}
          help={text.sections.help(SETTINGS.visitors.perSection, SETTINGS.bills.rentPerSection)}
        >
          {unbuilt.map((section) => (
            <Item key={section} title={goodsText[section].title} detail={text.sections.details[section]}>
              <ActionButton action={{ type: 'buildSection', section }}>{rupiah(SECTIONS[section].price)}</ActionButton>
            </Item>
          ))}
        </Panel>
      )}
    </>
  );
}
