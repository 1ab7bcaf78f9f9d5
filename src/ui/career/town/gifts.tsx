import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import type { Thing } from '../../../sim/career/content/things.ts';
import { thingsIn } from '../../../sim/career/core/inventory.ts';
import { wouldGain } from '../../../sim/career/core/reward.ts';
import type { Neighbour } from '../../../sim/career/core/town.ts';
import { heartsFor, unlessGiftIsDue } from '../../../sim/career/town/friendship.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { voiceText } from '../../../text/bundles/career/voices.ts';
import { describeGains, describeWhatCame } from '../gains.ts';
import { describeLack, nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import type { Happened } from '../play.ts';
import { usePlay } from '../play.ts';
import { PictureOf } from '../things/picture-of.tsx';
import { ReservedThing } from '../things/reserved.tsx';

export function Gifts({ neighbour: { id } }: { neighbour: Neighbour }): VNode {
  const text = townText.value.neighbour;
  const play = usePlay();
  const tooSoon = unlessGiftIsDue(play.career, id);
  if (tooSoon) return <Panel title={text.gifts} help={`${text.giftsHelp} ${describeLack(tooSoon)}`} />;

  const gifts = thingsIn(play.career.home.store)
    .filter((gift) => heartsFor(id, gift))
    .sort((a, b) => heartsFor(id, b) - heartsFor(id, a));
  const worth = (gift: Thing): string =>
    describeGains(wouldGain(play.career, { hearts: heartsFor(id, gift), from: [id] }));

  function thankFor(happened: Happened): void {
    play.ask({
      title: residentText.value[id].name,
      faces: [CAST[id]],
      detail: voiceText.value[id].thanks,
      gains: describeWhatCame(happened),
      confirm: questText.value.onward,
      told: true,
    });
  }

  return (
    <Panel title={text.gifts} help={gifts.length ? text.giftsHelp : text.noGifts}>
      {gifts.map((gift) => (
        <Item
          key={gift}
          title={nameOf(gift)}
          detail={worth(gift) || text.heartsFull}
          picture={<PictureOf thing={gift} />}
          below={<ReservedThing thing={gift} />}
        >
          <ActionButton
            action={{ type: 'give', resident: id, gift }}
            question={worth(gift) ? undefined : { title: text.giveAnyway, detail: text.heartsFull, confirm: text.give }}
            onDone={thankFor}
          >
            {text.give}
          </ActionButton>
        </Item>
      ))}
    </Panel>
  );
}
