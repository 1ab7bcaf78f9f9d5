import type { VNode } from 'preact';
import { ThingPicture } from '../../../art/things/thing-picture.tsx';
import { HOME } from '../../../sim/career/content/home-settings.ts';
import { DECOR, type Decor, type ExtraRoom, ROOM_PRICES } from '../../../sim/career/content/rooms.ts';
import { freePlace } from '../../../sim/career/home/furnishing.ts';
import { keysOf } from '../../../sim/table.ts';
import { growthText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { SmallPrint } from '../parts/drawers.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

export function BuildRoom({ room }: { room: ExtraRoom }): VNode {
  const text = homeText.value;
  const price = text.build.price(ROOM_PRICES[room]);
  return (
    <Panel title={text.rooms[room]} help={text.build.details[room]}>
      <Item title={price}>
        <ActionButton
          action={{ type: 'buildRoom', room }}
          question={{ title: text.build.ask(text.rooms[room]), detail: price, confirm: text.build.confirm }}
        >
          {text.build.button}
        </ActionButton>
      </Item>
    </Panel>
  );
}

export function Decoration({ onPick }: { onPick(decor: Decor): void }): VNode {
  const text = homeText.value;
  const { career } = usePlay();
  const placed = career.home.decor;
  return (
    <>
      {keysOf(DECOR).map((decor) => {
        const owned = placed.includes(decor);
        const place = owned ? placed.indexOf(decor) : freePlace(career);
        return (
          <Item key={decor} title={text.decor.names[decor]} picture={<ThingPicture thing={decor} />}>
            <ActionButton
              look={owned ? 'ghost' : 'dark'}
              action={{ type: 'placeDecor', decor, place }}
              instead={() => onPick(decor)}
            >
              <Live>{owned ? growthText.value.furniture.move : rupiah(DECOR[decor])}</Live>
            </ActionButton>
          </Item>
        );
      })}
      <SmallPrint lines={[text.decor.help(HOME.mood.perDecor)]} />
    </>
  );
}
