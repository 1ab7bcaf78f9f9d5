import type { VNode } from 'preact';
import { HOME } from '../../../sim/career/content/home-settings.ts';
import { about, type Thing } from '../../../sim/career/content/things.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { thingsIn } from '../../../sim/career/core/inventory.ts';
import { wouldGain } from '../../../sim/career/core/reward.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { Live } from '../../parts/live.tsx';
import { nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { SmallPrint } from '../parts/drawers.tsx';
import { Done, Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { fateOf } from './fate.ts';
import { PictureOf } from './picture-of.tsx';
import { ReservedThing } from './reserved.tsx';

function StoredThing({ thing }: { thing: Thing }): VNode {
  const text = homeText.value.store;
  const { career } = usePlay();
  const { price, energy } = about(thing);
  const kept = career.home.kept.includes(thing);
  return (
    <Item
      title={nameOf(thing)}
      mark={<Done>{`×${career.home.store[thing]}`}</Done>}
      detail={`${energy ? text.food(wouldGain(career, { energy }).energy ?? energy) : ''} ${fateOf(career, thing)}`.trim()}
      picture={<PictureOf thing={thing} />}
      below={<ReservedThing thing={thing} />}
    >
      {energy && <ActionButton action={{ type: 'eat', food: thing }}>{text.eat}</ActionButton>}
      {price && (
        <ActionButton look="ghost" action={{ type: 'keep', thing, kept: !kept }}>
          <Live>{kept ? text.sell : text.keep}</Live>
        </ActionButton>
      )}
    </Item>
  );
}

export function Store(): VNode {
  const text = homeText.value.store;
  const { store, counts } = usePlay().career.home;
  const things = thingsIn(store).sort((a, b) => (about(b).price ?? 0) - (about(a).price ?? 0));
  return (
    <>
      {things.length ? things.map((thing) => <StoredThing key={thing} thing={thing} />) : <p>{text.empty}</p>}
      <SmallPrint lines={[`${text.help} ${counts.sold ? text.sold(counts.sold) : ''}`]} />
    </>
  );
}

export function foodIn({ home }: Career): Thing[] {
  return thingsIn(home.store).filter((thing) => about(thing).energy);
}

export function Food(): VNode {
  const { career } = usePlay();
  return (
    <>
      {foodIn(career).map((thing) => (
        <StoredThing key={thing} thing={thing} />
      ))}
      <p class="help">
        <Live>{homeText.value.store.meals(career.home.meals, HOME.mealsADay)}</Live>
      </p>
    </>
  );
}

/** The food in the store, for the places where one thinks of eating. */
export function Larder(): VNode | null {
  if (!foodIn(usePlay().career).length) return null;
  return (
    <Panel title={homeText.value.store.larder}>
      <Food />
    </Panel>
  );
}
