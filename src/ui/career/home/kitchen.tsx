import type { VNode } from 'preact';
import { brazier, steamer, wok } from '../../../art/home/kitchen.tsx';
import { rack, Worktop } from '../../../art/home/worktop.tsx';
import { type Art, at } from '../../../art/kit/shapes.tsx';
import { baseArt, dishArt, flavourArt } from '../../../art/things/dishes.tsx';
import { oven } from '../../../art/things/oven.tsx';
import { ThingPicture } from '../../../art/things/thing-picture.tsx';
import {
  APPLIANCES,
  type Appliance,
  BASES,
  CLASSICS,
  type Dish,
  dishOf,
  FLAVOURS,
  isClassic,
  type Station,
  WAYS,
  type Way,
} from '../../../sim/career/content/dishes.ts';
import { about } from '../../../sim/career/content/things.ts';
import { FRIENDSHIP } from '../../../sim/career/content/town-settings.ts';
import { thingsIn } from '../../../sim/career/core/inventory.ts';
import { tradingDay } from '../../../sim/career/core/trade.ts';
import { costOfDish, portions } from '../../../sim/career/home/kitchen.ts';
import { heartsFor } from '../../../sim/career/town/friendship.ts';
import { keysOf } from '../../../sim/table.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { thingText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { rupiah } from '../../../text/numbers.ts';
import { describeWhatCame } from '../gains.ts';
import { describeCost, nameOf, plainNameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { SmallPrint } from '../parts/drawers.tsx';
import { Done, Item } from '../parts/item.tsx';
import { Tale } from '../parts/place.tsx';
import type { Happened } from '../play.ts';
import { usePlay } from '../play.ts';
import { fateOnceMade } from '../things/fate.ts';
import { PictureOf } from '../things/picture-of.tsx';
import { ReservedThing } from '../things/reserved.tsx';

const COOKERS: Readonly<Record<Way, () => Art>> = {
  steamed: () => at(0, -2, steamer(), 0.85),
  fried: () => at(-3, -4, wok(), 1.2),
  grilled: () => at(0, 0, brazier(), 0.62),
  baked: () => at(0, 0, oven(), 0.42),
};

/** The same base and flavour, cooked in a way that this station allows. */
export function dishAt(station: Station, dish: Dish): Dish {
  const way = [dish.way, ...keysOf(WAYS)].find((id) => WAYS[id].station === station) as Way;
  return dishOf(dish.base, way, dish.flavour);
}

export function KitchenWorktop({ dish, onChoose }: { dish: Dish; onChoose(dish: Dish): void }): VNode {
  const { kitchen: text, rooms } = homeText.value;
  const { bases, flavours, ways } = thingText.value;
  const { base, way, flavour } = dish;
  return (
    <Worktop
      label={rooms.kitchen}
      wall="#9cc0bd"
      racks={[
        rack(text.flavour, keysOf(FLAVOURS), flavours, flavourArt, flavour, (to) => onChoose(dishOf(base, way, to))),
        rack(text.base, keysOf(BASES), bases, baseArt, base, (to) => onChoose(dishOf(to, way, flavour))),
        rack(
          text.way,
          keysOf(WAYS),
          ways,
          (id) => COOKERS[id](),
          way,
          (to) => onChoose(dishOf(base, to, flavour)),
        ),
      ]}
      result={at(0, 0, dishArt(base, way, flavour), 2.3)}
      made={usePlay().career.home.counts.cooked}
    />
  );
}

/** What the worktop's choices come to, and the button that cooks it. */
export function Cooking({ dish: { id, energy } }: { dish: Dish }): VNode {
  const text = homeText.value.kitchen;
  const play = usePlay();
  const { career } = play;
  const isTried = career.home.recipes.includes(id);
  const held = career.home.store[id];
  const fans = career.town.neighbours
    .filter((neighbour) => heartsFor(neighbour.id, id) > FRIENDSHIP.handmadeHearts)
    .map((neighbour) => residentText.value[neighbour.id].short);
  const detail = [
    isTried ? '' : text.untried,
    text.result(portions(career), energy),
    fateOnceMade(career, id, portions(career)),
    fans.length ? text.lovedBy(fans.join(', ')) : '',
    homeText.value.craft.takes(describeCost(costOfDish(career, id))),
  ];

  function taste(happened: Happened): void {
    const title = nameOf(id);
    if (isTried || !isClassic(id)) play.say(homeText.value.craft.made(title));
    else
      play.ask({
        title,
        detail: text.discovered(titleText.value[CLASSICS[id]].name),
        gains: describeWhatCame(happened),
        confirm: questText.value.onward,
        told: true,
      });
  }

  return (
    <Item
      title={isTried ? nameOf(id) : plainNameOf(id)}
      mark={held && <Done>{`×${held}`}</Done>}
      detail={detail.join(' ').trim()}
      below={<ReservedThing thing={id} />}
    >
      <ActionButton look="accent" action={{ type: 'cook', dish: id }} onDone={taste}>
        {text.button}
      </ActionButton>
    </Item>
  );
}

export function ApplianceCard({ appliance }: { appliance: Appliance }): VNode {
  const text = homeText.value;
  const { price } = APPLIANCES[appliance];
  const name = text.spots[appliance];
  const uses = {
    fridge: text.kitchen.fridge(APPLIANCES.fridge.portions),
    processor: text.kitchen.processor(APPLIANCES.processor.energy),
  };
  return (
    <Item title={name} detail={uses[appliance]} picture={<ThingPicture thing={appliance} />}>
      {usePlay().career.home.appliances.includes(appliance) ? (
        <Done>{text.beds.inUse}</Done>
      ) : (
        <ActionButton
          action={{ type: 'buyAppliance', appliance }}
          question={{ title: text.beds.ask(name), detail: text.build.price(price), confirm: text.beds.confirm }}
        >
          {rupiah(price)}
        </ActionButton>
      )}
    </Item>
  );
}

export function Counter(): VNode {
  const text = homeText.value.kitchen;
  const { career } = usePlay();
  const { treat, store } = career.home;
  const dishes = thingsIn(store).flatMap((thing) => about(thing).dish ?? []);
  return (
    <>
      {treat?.day === tradingDay(career) ? (
        <Tale>{text.treat(nameOf(treat.dish), treat.day)}</Tale>
      ) : dishes.length ? (
        dishes.map(({ id, price }) => (
          <Item
            key={id}
            title={nameOf(id)}
            detail={text.treatTip(price)}
            picture={<PictureOf thing={id} />}
            below={<ReservedThing thing={id} />}
          >
            <ActionButton action={{ type: 'setOutTreat', dish: id }}>{text.setOut}</ActionButton>
          </Item>
        ))
      ) : (
        <p>{text.noDishes}</p>
      )}
      <SmallPrint lines={[text.counter]} />
    </>
  );
}
