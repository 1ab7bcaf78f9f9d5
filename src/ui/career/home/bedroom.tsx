import type { VNode } from 'preact';
import { Portrait } from '../../../art/people/figure.tsx';
import { ThingPicture } from '../../../art/things/thing-picture.tsx';
import { HOME } from '../../../sim/career/content/home-settings.ts';
import { BEDS, OUTFITS } from '../../../sim/career/content/rooms.ts';
import { keysOf } from '../../../sim/table.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { rupiah } from '../../../text/numbers.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { SmallPrint } from '../parts/drawers.tsx';
import { Done, Item } from '../parts/item.tsx';
import { PartPicker } from '../parts/part-picker.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';

export function Beds(): VNode {
  const text = homeText.value.beds;
  const own = usePlay().career.home.bed;
  const beds = keysOf(BEDS);
  return (
    <>
      {beds.slice(beds.indexOf(own)).map((bed) => {
        const { price, energy, mood, sleeps } = BEDS[bed];
        const question = {
          title: text.ask(text.names[bed]),
          detail: homeText.value.build.price(price),
          confirm: text.confirm,
        };
        return (
          <Item
            key={bed}
            title={text.names[bed]}
            detail={text.effect(energy, mood, sleeps)}
            picture={<ThingPicture thing={bed} />}
          >
            {bed === own ? (
              <Done>{text.inUse}</Done>
            ) : (
              <ActionButton action={{ type: 'buyBed', bed }} question={question}>
                {rupiah(price)}
              </ActionButton>
            )}
          </Item>
        );
      })}
      <SmallPrint lines={[text.help]} />
    </>
  );
}

export function Wardrobe(): VNode {
  const text = homeText.value.wardrobe;
  const play = usePlay();
  const { outfit } = play.career.home;
  return (
    <>
      <div class="mirror">
        <Portrait looks={ownerLooks(play.career)} mood="glad" size={112} />
      </div>
      {keysOf(OUTFITS).map((part) => (
        <PartPicker<string>
          key={part}
          label={text.parts[part]}
          names={text[part]}
          current={outfit[part]}
          onChoose={(choice) => play.act({ type: 'dress', outfit: { ...outfit, [part]: choice } })}
        />
      ))}
      <SmallPrint lines={[text.help(HOME.mood.newOutfit)]} />
    </>
  );
}
