import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SECTION_IDS, SECTIONS, type SectionId } from '../../../sim/career/content/sections.ts';
import { DAY_MINUTES, HOUR, SETTINGS } from '../../../sim/career/content/settings.ts';
import {
  nextTier,
  type ShelfStat,
  TIERS,
  UPGRADE_IDS,
  UPGRADES,
  type UpgradeId,
  withNextTier,
} from '../../../sim/career/content/upgrades.ts';
import { lackOfLevel } from '../../../sim/career/core/offer.ts';
import { capacityOf, priceOf, refillPerHour, type Shelf, shelfOf } from '../../../sim/career/core/shelf.ts';
import { usualDemand } from '../../../sim/career/shop/forecast.ts';
import { decimal } from '../../../text/amounts.ts';
import { goodsText, growthText } from '../../../text/bundles/career/common.ts';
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
  const text = growthText.value;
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

function ShelfUpgrades({ shelf }: { shelf: Shelf }): VNode {
  const daily = usualDemand(usePlay().career, shelf);
  return (
    <Panel
      title={goodsText.value[shelf.id].title}
      help={growthText.value.sells(Math.round(daily), (daily * HOUR) / DAY_MINUTES)}
    >
      {UPGRADE_IDS.map((upgrade) => (
        <Upgrade key={upgrade} shelf={shelf} upgrade={upgrade} />
      ))}
    </Panel>
  );
}

function Sections({ unbuilt }: { unbuilt: readonly SectionId[] }): VNode {
  const text = growthText.value;
  return (
    <Panel
      title={text.sections.title}
      help={text.sections.help(SETTINGS.visitors.perSection, SETTINGS.bills.rentPerSection)}
    >
      {unbuilt.map((section) => (
        <Item key={section} title={goodsText.value[section].title} detail={text.sections.details[section]}>
          <ActionButton action={{ type: 'buildSection', section }}>{rupiah(SECTIONS[section].price)}</ActionButton>
        </Item>
      ))}
    </Panel>
  );
}

export function Shelves(): VNode {
  const { career } = usePlay();
  const unbuilt = SECTION_IDS.filter((section) => !shelfOf(career, section));
  // A section that has opened up comes first. Decided once, so that the list doesn't reshuffle as it is built.
  const leading = useMemo(() => unbuilt.some((section) => !lackOfLevel(career, SECTIONS[section].level)), []);
  const sections = unbuilt.length > 0 && <Sections unbuilt={unbuilt} />;
  return (
    <>
      {leading && sections}
      {career.shelves.map((shelf) => (
        <ShelfUpgrades key={shelf.id} shelf={shelf} />
      ))}
      {!leading && sections}
    </>
  );
}
