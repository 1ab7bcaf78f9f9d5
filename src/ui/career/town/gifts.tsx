import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import type { Thing } from '../../../sim/career/content/things.ts';
import { TOWN } from '../../../sim/career/content/town-settings.ts';
import { heartLimit } from '../../../sim/career/core/books.ts';
import { thingsIn } from '../../../sim/career/core/inventory.ts';
import type { Neighbour } from '../../../sim/career/core/town.ts';
import { heartsFor, unlessGiftIsDue } from '../../../sim/career/town/friendship.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { describeLack, nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { PictureOf } from '../things/picture-of.tsx';
import { ReservedThing } from '../things/reserved.tsx';

export function Gifts({ neighbour: { id, hearts } }: { neighbour: Neighbour }): VNode {
  const text = townText.value.neighbour;
  const play = usePlay();
  const tooSoon = unlessGiftIsDue(play.career, id);
  if (tooSoon) return <Panel title={text.gifts} help={`${text.giftsHelp} ${describeLack(tooSoon)}`} />;

  const gifts = thingsIn(play.career.home.store)
    .filter((gift) => heartsFor(id, gift))
    .sort((a, b) => heartsFor(id, b) - heartsFor(id, a));
  const room = Math.max(0, heartLimit(play.career, id) - hearts);
  const full = hearts < TOWN.hearts.max ? booksText.value.friends.limit(hearts) : text.heartsFull;
  const worth = (gift: Thing): string => (room ? text.giftWorth(Math.min(room, heartsFor(id, gift))) : full);

  function thankFor(gift: Thing): void {
    const { name, thanks } = residentText.value[id];
    play.ask({
      title: name,
      faces: [CAST[id]],
      detail: thanks,
      gains: worth(gift),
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
          detail={worth(gift)}
          picture={<PictureOf thing={gift} />}
          below={<ReservedThing thing={gift} />}
        >
          <ActionButton
            action={{ type: 'give', resident: id, gift }}
            question={room ? undefined : { title: text.giveAnyway, detail: full, confirm: text.give }}
            onDone={() => thankFor(gift)}
          >
            {text.give}
          </ActionButton>
        </Item>
      ))}
    </Panel>
  );
}
