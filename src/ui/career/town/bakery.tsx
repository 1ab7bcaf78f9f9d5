import type { VNode } from 'preact';
import { PASTRIES, SPECIALS } from '../../../sim/career/content/pastries.ts';
import { specialsOnOffer } from '../../../sim/career/town/main-street.ts';
import { keysOf } from '../../../sim/table.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { rupiah } from '../../../text/numbers.ts';
import { nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { PictureOf } from '../things/picture-of.tsx';
import { ReservedThing } from '../things/reserved.tsx';
import { Larder } from '../things/store.tsx';
import { Kept } from './keeper.tsx';

export function Bakery(): VNode {
  const text = townText.value.bakery;
  const play = usePlay();
  const { career } = play;
  return (
    <Kept place="bakery">
      <Panel title={text.title} help={text.help}>
        {keysOf(PASTRIES).map((pastry) => {
          const { price, energy, hearts } = PASTRIES[pastry];
          return (
            <Item
              key={pastry}
              title={nameOf(pastry)}
              detail={text.pastry(energy, hearts, career.home.store[pastry] ?? 0)}
              picture={<PictureOf thing={pastry} />}
            >
              <ActionButton action={{ type: 'buyPastry', pastry }}>{rupiah(price)}</ActionButton>
            </Item>
          );
        })}
        {specialsOnOffer(career).map((special) => (
          <Item
            key={special}
            title={nameOf(special)}
            detail={text.special}
            picture={<PictureOf thing={special} />}
            below={<ReservedThing thing={special} />}
          >
            <ActionButton
              action={{ type: 'buySpecial', special }}
              question={{
                title: homeText.value.beds.ask(nameOf(special)),
                detail: homeText.value.build.price(SPECIALS[special]),
                confirm: homeText.value.beds.confirm,
              }}
              onDone={() => play.say(text.bought(nameOf(special)))}
            >
              {rupiah(SPECIALS[special])}
            </ActionButton>
          </Item>
        ))}
      </Panel>
      <Larder />
    </Kept>
  );
}
