import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { lightAt } from '../../../art/kit/outdoors/daylight.ts';
import { Stage } from '../../../art/kit/stage.tsx';
import { PORTRAIT, shopPortrait } from '../../../art/shop/shop-portrait.tsx';
import { SHOP_LOOKS, type ShopLook, type ShopPart } from '../../../sim/career/content/own.ts';
import { CHAPTER_IDS } from '../../../sim/career/content/scenes/chapters.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { EARNED_BY, festivalsJoined } from '../../../sim/career/own/looks.ts';
import { careerText, ownText } from '../../../text/bundles/career/common.ts';
import { subpath } from '../../router.ts';
import { addressOf } from '../addresses.ts';
import { partAt } from '../own/address.ts';
import { shopNameOf } from '../own/names.ts';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { usePlay } from '../play.ts';
import { ShopPicture } from '../shop/shop-picture.tsx';
import { ownerLooks, skyOver } from '../staging.ts';

function whatEarns(career: Career, look: ShopLook): string {
  const text = ownText.value;
  const by = EARNED_BY[look];
  return typeof by === 'number'
    ? text.byFestivals(festivalsJoined(career).length, by)
    : text.byChapter(CHAPTER_IDS.indexOf(by) + 1);
}

function Look({ part, look }: { part: ShopPart; look: ShopLook }): VNode {
  const play = usePlay();
  const choose = { type: 'chooseLook', part, look } as const;
  const isWorn = play.career.own.looks[part] === look;
  const lack = !isWorn && play.whyNot(choose) && whatEarns(play.career, look);
  return (
    <button
      type="button"
      aria-pressed={isWorn}
      aria-disabled={!!lack}
      onClick={() => lack || isWorn || play.act(choose)}
    >
      {ownText.value.looks[look]} {lack && <small>{lack}</small>}
    </button>
  );
}

/** The shop from outside and in, changing as its looks are chosen. */
export function LooksView(): VNode {
  const { career } = usePlay();
  const { hour, event } = skyOver(career);
  const part = useSignal(partAt(subpath.value));
  const { parts } = ownText.value;
  const title = ownText.value.dressUp;
  return (
    <div class="spread">
      <div class="stack">
        <div class="place-head">
          <FocusedHeading>{title}</FocusedHeading>
          <a href={addressOf('toko')}>{careerText.value.menu.backToShop}</a>
        </div>
        <div class="picture">
          <Stage
            size={PORTRAIT}
            label={shopNameOf(career)}
            art={shopPortrait(lightAt(hour, event), ownerLooks(career))}
          />
        </div>
      </div>
      <div class="stack">
        <Tabs
          label={title}
          names={parts}
          current={part.value}
          onChoose={(chosen) => {
            part.value = chosen;
          }}
        />
        <div class="choice shop-looks" role="group" aria-label={parts[part.value]}>
          {(Object.keys(SHOP_LOOKS[part.value]) as ShopLook[]).map((look) => (
            <Look key={look} part={part.value} look={look} />
          ))}
        </div>
        <ShopPicture places={[]} hint={undefined} />
      </div>
    </div>
  );
}
