import type { VNode } from 'preact';
import { VILLAGER_LOOKS } from '../../../art/town/villages/villagers.ts';
import type { BookId } from '../../../sim/career/content/goods.ts';
import { VILLAGERS, type VillagerId } from '../../../sim/career/content/villagers.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { tripTo } from '../../../sim/career/villages/leads.ts';
import { deliveredTo, sendable } from '../../../sim/career/villages/parcels.ts';
import { cartload, energyToLoad } from '../../../sim/career/villages/trips.ts';
import { awaitedText } from '../../../text/bundles/career/awaited.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { goodsText, townNewsText } from '../../../text/bundles/career/common.ts';
import { traitText } from '../../../text/bundles/career/finds.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { villagerText } from '../../../text/bundles/career/villagers.ts';
import { Live } from '../../parts/live.tsx';
import { ChooseTitle } from '../books/choose-title.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { type Question, usePlay } from '../play.ts';
import { Slip } from './slip.tsx';

export function questionBeforeLoading(career: Career, book: BookId): Question {
  const { ask, askDetail, effort, confirm } = townText.value.villages;
  return {
    title: ask(cartload(career, book), goodsText.value[book].title),
    detail: `${askDetail} ${effort(energyToLoad(career))}`,
    confirm,
  };
}

/** In their own village, a villager is introduced, and speaks of the last parcel too. */
export function ParcelSlip({ villager, isAtHome }: { villager: VillagerId; isAtHome?: boolean }): VNode {
  const text = townText.value.villages;
  const { leaving, noTitle, sendCart } = awaitedText.value;
  const play = usePlay();
  const { career } = play;
  const { village, taste } = VILLAGERS[villager];
  const name = townNewsText.value.villagers[villager];
  const voice = villagerText.value[villager];
  const met = deliveredTo(career, villager).length;
  const ask = voice.asks[met] ?? text.taste(traitText.value[taste].name);
  const packed = career.villages.parcels[villager];
  const isLeaving = !!packed && career.villages.trip?.village === village;
  const trip = packed && !isLeaving && tripTo(career, village);
  return (
    <Slip
      id={villager}
      looks={VILLAGER_LOOKS[villager]}
      who={name}
      from={isAtHome ? voice.about : text.title(townNewsText.value.villages[village])}
      says={[isAtHome && voice.letters[met - 1], ask].filter(Boolean).join(' ')}
      state={packed ? (isLeaving ? leaving : text.packed)(titleText.value[packed].name) : noTitle}
      lack={trip && play.whyNot(trip)}
      isSettled={isLeaving}
    >
      <ChooseTitle
        heading={name}
        help={ask}
        titles={sendable(career, villager)}
        actionFor={(title) => ({ type: 'packParcel', villager, title })}
      >
        <Live>{packed ? text.repack : text.pack}</Live>
      </ChooseTitle>
      {trip && (
        <ActionButton look="green" quiet action={trip} question={questionBeforeLoading(career, trip.book)}>
          {sendCart}
        </ActionButton>
      )}
    </Slip>
  );
}
