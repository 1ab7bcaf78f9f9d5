import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { brewOf, FINISHES, type Finish, type Tint } from '../../../sim/career/content/brews.ts';
import { ORES, type Ore } from '../../../sim/career/content/materials.ts';
import { KEEPSAKES, TOWN } from '../../../sim/career/core/town.ts';
import { costOfBrew } from '../../../sim/career/home/making.ts';
import { keysOf } from '../../../sim/table.ts';
import { thingText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { Button } from '../../parts/button.tsx';
import { goTo } from '../addresses.ts';
import { describeCost, nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { PartPicker } from '../parts/part-picker.tsx';
import { Tale } from '../parts/place.tsx';
import { usePlay } from '../play.ts';
import { KeepsakeItem } from '../things/keepsake-item.tsx';
import { PictureOf } from '../things/picture-of.tsx';

export function Cauldron(): VNode {
  const text = homeText.value.cauldron;
  const play = usePlay();
  const chosen = useSignal<{ finish: Finish; ore: Ore; tint: Tint }>({ finish: 'ink', ore: 'copper', tint: 'soot' });
  const { finish, ore, tint } = chosen.value;
  const { id, price } = brewOf(finish, ore, tint);

  function choose(change: Partial<typeof chosen.value>): void {
    chosen.value = { ...chosen.value, ...change };
  }

  return (
    <Panel title={homeText.value.spots.cauldron} help={text.help}>
      <PartPicker
        label={text.finish}
        names={thingText.value.names}
        tabs={keysOf(FINISHES)}
        current={finish}
        onChoose={(to: Finish) => choose({ finish: to })}
      />
      <PartPicker
        label={text.ore}
        names={thingText.value.names}
        tabs={ORES}
        current={ore}
        onChoose={(to: Ore) => choose({ ore: to })}
      />
      <PartPicker
        label={text.tint}
        names={thingText.value.tints}
        current={tint}
        onChoose={(to) => choose({ tint: to })}
      />
      <Item
        title={nameOf(id)}
        detail={`${homeText.value.store.onSale(price)} ${homeText.value.craft.takes(describeCost(costOfBrew(id)))}`}
        picture={<PictureOf thing={id} />}
      >
        <ActionButton
          look="accent"
          action={{ type: 'brew', brew: id }}
          onDone={() => play.say(homeText.value.craft.made(nameOf(id)))}
        >
          {text.button}
        </ActionButton>
      </Item>
    </Panel>
  );
}

export function Keepsakes(): VNode {
  return (
    <Panel title={homeText.value.spots.keepsakes} help={homeText.value.keepsakes.help(TOWN.visitorsPerKeepsake * 100)}>
      {KEEPSAKES.map((keepsake) => (
        <KeepsakeItem key={keepsake} keepsake={keepsake} />
      ))}
    </Panel>
  );
}

export function Passage(): VNode {
  const text = homeText.value.passage;
  const isOpen = usePlay().career.town.keepsakes.includes('bunker');
  return (
    <Panel title={homeText.value.spots.passage}>
      <Tale>{isOpen ? text.open : text.shut}</Tale>
      {isOpen && (
        <Button look="dark" onClick={() => goTo('kota', 'temuan', 'bunker')}>
          {text.enter}
        </Button>
      )}
    </Panel>
  );
}
