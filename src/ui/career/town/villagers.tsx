import type { VNode } from 'preact';
import { Portrait } from '../../../art/people/figure.tsx';
import { VILLAGER_LOOKS } from '../../../art/town/villages/villagers.ts';
import { PARCEL_PRICE, VILLAGERS, type VillagerId } from '../../../sim/career/content/villagers.ts';
import type { VillageId } from '../../../sim/career/content/villages.ts';
import { deliveredTo, sendable, villagersOf } from '../../../sim/career/villages/parcels.ts';
import { titleText, traitText } from '../../../text/bundles/career/books.ts';
import { townNewsText } from '../../../text/bundles/career/common.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { villagerText } from '../../../text/bundles/career/villagers.ts';
import { Live } from '../../parts/live.tsx';
import { ChooseTitle } from '../books/choose-title.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Tale } from '../parts/place.tsx';
import { usePlay } from '../play.ts';

function Villager({ id }: { id: VillagerId }): VNode {
  const text = townText.value.villages;
  const { career } = usePlay();
  const name = townNewsText.value.villagers[id];
  const voice = villagerText.value[id];
  const met = deliveredTo(career, id).length;
  const ask = voice.asks[met] ?? text.taste(traitText.value[VILLAGERS[id].taste].name);
  const letter = voice.letters[met - 1];
  const packed = career.villages.parcels[id];
  return (
    <>
      <Item
        title={name}
        detail={voice.about}
        picture={<Portrait looks={VILLAGER_LOOKS[id]} mood={met ? 'glad' : 'content'} size={48} />}
      >
        <ChooseTitle
          heading={name}
          help={ask}
          titles={sendable(career, id)}
          actionFor={(title) => ({ type: 'packParcel', villager: id, title })}
        >
          <Live>{packed ? text.repack : text.pack}</Live>
        </ChooseTitle>
      </Item>
      <Tale>{letter ? `${letter} ${ask}` : ask}</Tale>
      {packed && (
        <p class="gains">
          <Live>{text.packed(titleText.value[packed].name)}</Live>
        </p>
      )}
    </>
  );
}

export function Villagers({ village }: { village: VillageId }): VNode {
  const text = townText.value.villages;
  return (
    <Panel title={text.people} help={text.peopleHelp(PARCEL_PRICE)}>
      {villagersOf(village).map((id) => (
        <Villager key={id} id={id} />
      ))}
    </Panel>
  );
}
