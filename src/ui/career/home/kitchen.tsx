import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import {
  type Base,
  COOKING,
  dishOf,
  type Flavour,
  type Station,
  WAYS,
  type Way,
} from '../../../sim/career/content/dishes.ts';
import { costOfDish } from '../../../sim/career/home/making.ts';
import { FRIENDSHIP, heartsFor } from '../../../sim/career/town/friendship.ts';
import { keysOf } from '../../../sim/table.ts';
import { thingText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { describeCost, nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { PartPicker } from '../parts/part-picker.tsx';
import { usePlay } from '../play.ts';
import { PictureOf } from '../things/picture-of.tsx';
import { Larder } from '../things/store.tsx';

export function Kitchen({ station }: { station: Station }): VNode {
  const text = homeText.value.kitchen;
  const play = usePlay();
  const ways = keysOf(WAYS).filter((way) => WAYS[way].station === station);
  const chosen = useSignal<{ way: Way; base: Base; flavour: Flavour }>({
    way: ways[0] as Way,
    base: 'banana',
    flavour: 'coconut',
  });
  const { way, base, flavour } = chosen.value;
  const { id, energy, price } = dishOf(base, way, flavour);
  const fans = play.career.town.neighbours
    .filter((neighbour) => heartsFor(neighbour.id, id) > FRIENDSHIP.handmadeHearts)
    .map((neighbour) => residentText.value[neighbour.id].short);
  const detail = [
    text.result(COOKING.portions, energy, price),
    fans.length ? text.lovedBy(fans.join(', ')) : '',
    homeText.value.craft.takes(describeCost(costOfDish(id))),
  ];

  function choose(change: Partial<typeof chosen.value>): void {
    chosen.value = { ...chosen.value, ...change };
  }

  return (
    <>
      <Panel title={homeText.value.spots[station]} help={text.help}>
        <PartPicker
          label={text.way}
          names={thingText.value.ways}
          tabs={ways}
          current={way}
          onChoose={(to) => choose({ way: to })}
        />
        <PartPicker
          label={text.base}
          names={thingText.value.bases}
          current={base}
          onChoose={(to) => choose({ base: to })}
        />
        <PartPicker
          label={text.flavour}
          names={thingText.value.flavours}
          current={flavour}
          onChoose={(to) => choose({ flavour: to })}
        />
        <Item title={nameOf(id)} detail={detail.join(' ')} picture={<PictureOf thing={id} />}>
          <ActionButton
            look="accent"
            action={{ type: 'cook', dish: id }}
            onDone={() => play.say(homeText.value.craft.made(nameOf(id)))}
          >
            {text.button}
          </ActionButton>
        </Item>
      </Panel>
      <Larder />
    </>
  );
}
