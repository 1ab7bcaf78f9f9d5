import type { VNode } from 'preact';
import { cauldron } from '../../../art/home/cellar.tsx';
import { rack, Worktop } from '../../../art/home/worktop.tsx';
import { DYES, tintArt, vesselArt } from '../../../art/things/brews.tsx';
import { GOODS_ART } from '../../../art/things/goods.tsx';
import { type Brew, brewOf, FINISHES, TINTS } from '../../../sim/career/content/brews.ts';
import { ORES } from '../../../sim/career/content/materials.ts';
import { costOfBrew } from '../../../sim/career/home/making.ts';
import { keysOf } from '../../../sim/table.ts';
import { thingText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { Button } from '../../parts/button.tsx';
import { goTo } from '../addresses.ts';
import { describeCost, nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Done, Item } from '../parts/item.tsx';
import { Tale } from '../parts/place.tsx';
import { usePlay } from '../play.ts';
import { fateOnceMade } from '../things/fate.ts';
import { ReservedNeeds, ReservedThing } from '../things/reserved.tsx';
import { purposeOf } from './bindery.tsx';

export function CellarWorktop({
  brew: { finish, ore, tint },
  onChoose,
}: {
  brew: Brew;
  onChoose(brew: Brew): void;
}): VNode {
  const { cauldron: text, spots } = homeText.value;
  const { names, tints } = thingText.value;
  return (
    <Worktop
      label={spots.cauldron}
      wall="#a8938a"
      racks={[
        rack(
          text.finish,
          keysOf(FINISHES),
          names,
          (id) => vesselArt(id, ore, tint),
          finish,
          (to) => onChoose(brewOf(to, ore, tint)),
        ),
        rack(text.tint, keysOf(TINTS), tints, tintArt, tint, (to) => onChoose(brewOf(finish, ore, to))),
        rack(
          text.ore,
          ORES,
          names,
          (id) => GOODS_ART[id](),
          ore,
          (to) => onChoose(brewOf(finish, to, tint)),
        ),
      ]}
      result={cauldron(DYES[tint])}
      made={usePlay().career.home.counts.brewed}
    />
  );
}

/** What the worktop's choices come to, and the button that brews it. */
export function Brewing({ brew }: { brew: Brew }): VNode {
  const { craft, cauldron: text } = homeText.value;
  const play = usePlay();
  const { id } = brew;
  const cost = costOfBrew(id);
  const held = play.career.home.store[id];
  return (
    <Item
      title={nameOf(id)}
      mark={held && <Done>{`×${held}`}</Done>}
      detail={`${purposeOf(brew)} ${fateOnceMade(play.career, id)} ${craft.takes(describeCost(cost))}`}
      below={
        <>
          <ReservedThing thing={id} />
          <ReservedNeeds needs={cost.needs} />
        </>
      }
    >
      <ActionButton look="accent" action={{ type: 'brew', brew: id }} onDone={() => play.say(craft.made(nameOf(id)))}>
        {text.button}
      </ActionButton>
    </Item>
  );
}

export function Passage(): VNode {
  const text = homeText.value.passage;
  const isOpen = usePlay().career.home.keepsakes.includes('bunker');
  return (
    <>
      <Tale>{isOpen ? text.open : text.shut}</Tale>
      {isOpen && (
        <Button look="dark" onClick={() => goTo('kota', 'temuan', 'bunker')}>
          {text.enter}
        </Button>
      )}
    </>
  );
}
