import type { VNode } from 'preact';
import { SpiritPicture } from '../../../art/mine/spirit-picture.tsx';
import { type Landmark, WORKS } from '../../../sim/career/content/villages.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Done, Item } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

function Bench(): VNode {
  const text = townText.value.works;
  const { spirits, papermaker } = usePlay().career.mine;
  return (
    <>
      {!spirits.length && <p class="tip">{text.noSpirit}</p>}
      {spirits.map(({ id, styles }) => (
        <Item key={id} title={mineText.value.spirits.names[id]} picture={<SpiritPicture id={id} styles={styles} />}>
          {id === papermaker ? (
            <Done>{text.working}</Done>
          ) : (
            <ActionButton action={{ type: 'seatAtBench', spirit: id }}>{text.seat}</ActionButton>
          )}
        </Item>
      ))}
    </>
  );
}

/** What a village's building can do for the shop. */
export function Works({ landmark }: { landmark: Landmark }): VNode {
  const text = townText.value.works;
  const { name, button } = text[landmark];
  const { price } = WORKS[landmark];
  const isWorking = usePlay().career.villages.works.includes(landmark);
  const detail = {
    barn: text.barn.detail(WORKS.barn.cart, WORKS.barn.energy),
    granary: text.granary.detail(WORKS.granary.copies),
    workshop: text.workshop.detail(WORKS.workshop.paper),
  }[landmark];
  const cost = `${homeText.value.build.price(price)} ${text.once}`;
  return (
    <div class="card">
      <Item title={name} detail={isWorking ? detail : `${detail} ${cost}`}>
        {isWorking ? (
          <Done>{text.working}</Done>
        ) : (
          <ActionButton
            action={{ type: 'putToWork', landmark }}
            question={{ title: name, detail: cost, confirm: text.confirm }}
          >
            {button}
          </ActionButton>
        )}
      </Item>
      {isWorking && landmark === 'workshop' && <Bench />}
    </div>
  );
}
