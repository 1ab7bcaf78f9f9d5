import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { thingsIn } from '../../../sim/career/home/things.ts';
import { HOUR } from '../../../sim/career/settings.ts';
import { costOfWish, FRIENDSHIP, heartsFor, isAtHome, unlessInside } from '../../../sim/career/town/friendship.ts';
import { SPECIAL_ORDERS } from '../../../sim/career/town/regulars.ts';
import { RESIDENT_IDS, RESIDENTS, type ResidentId } from '../../../sim/career/town/residents.ts';
import type { Neighbour } from '../../../sim/career/town/town.ts';
import { timeOfDay } from '../../../text/career/amounts.ts';
import { homeText } from '../../../text/career/home.ts';
import { residentText } from '../../../text/career/residents.ts';
import { goodsText } from '../../../text/career/shop.ts';
import { thingText } from '../../../text/career/things.ts';
import { townText } from '../../../text/career/town.ts';
import { Button } from '../../parts/button.tsx';
import { cycle } from '../kit/palette.ts';
import { describeCost, nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { PictureOf } from '../parts/picture-of.tsx';
import { Place, Speech, Tale } from '../parts/place.tsx';
import { doorway, lever } from '../parts/tappable.ts';
import { CAST } from '../pictures/indoors/cast.ts';
import { NeighbourScene } from '../pictures/indoors/neighbour-scene.tsx';
import { DoorstepScene } from '../pictures/outdoors/doorstep-scene.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks, skyOver } from '../staging.ts';
import { backToTown } from './addresses.ts';
import { Hearts } from './hearts.tsx';
import { SpecialOrders } from './special-orders.tsx';

function About({ neighbour: { id, hearts, visits } }: { neighbour: Neighbour }): VNode {
  const text = townText.neighbour;
  const { hobby, shelf, loves, atHome } = RESIDENTS[id];
  const isSpouse = usePlay().career.town.spouse === id;
  const hours = atHome.map(([from, to]) => `${timeOfDay(from * HOUR)}–${timeOfDay(to * HOUR + HOUR - 1)}`).join(', ');
  const likes = text.likes(
    text.hobbies[hobby],
    goodsText[shelf].title,
    thingText.bases[loves[0]],
    thingText.flavours[loves[1]],
  );
  return (
    <Item
      title={isSpouse ? text.spouse : residentText[id].about}
      detail={`${likes} ${text.hours(hours)} ${text.visits(visits)}`}
      below={<Hearts hearts={hearts} />}
    />
  );
}

function Gifts({ resident }: { resident: ResidentId }): VNode {
  const text = townText.neighbour;
  const play = usePlay();
  const gifts = thingsIn(play.career.home.store)
    .filter((gift) => heartsFor(resident, gift))
    .sort((a, b) => heartsFor(resident, b) - heartsFor(resident, a));
  return (
    <Panel title={text.gifts} help={gifts.length ? text.giftsHelp : text.noGifts}>
      {gifts.map((gift) => (
        <Item
          key={gift}
          title={nameOf(gift)}
          detail={text.giftWorth(heartsFor(resident, gift))}
          picture={<PictureOf thing={gift} />}
        >
          <ActionButton
            action={{ type: 'give', resident, gift }}
            onDone={() => play.say(text.given(residentText[resident].name))}
          >
            {text.give}
          </ActionButton>
        </Item>
      ))}
    </Panel>
  );
}

function Story({ neighbour: { id, story }, onLeave }: { neighbour: Neighbour; onLeave(): void }): VNode {
  const text = townText.neighbour;
  const voice = residentText[id];
  return (
    <>
      <Panel title={text.story(voice.name)}>
        <Tale>{voice.story}</Tale>
        <Tale>{voice.wish}</Tale>
        <Tale>{story === 'seenThrough' ? voice.ending : ''}</Tale>
        {story === 'heard' && (
          <Item title={homeText.craft.takes(describeCost(costOfWish(id)))}>
            <ActionButton look="green" action={{ type: 'grantWish', resident: id }}>
              {text.grant}
            </ActionButton>
          </Item>
        )}
      </Panel>
      <Button onClick={onLeave}>{text.frontRoom}</Button>
    </>
  );
}

export function NeighboursHouse({ neighbour }: { neighbour: Neighbour }): VNode {
  const text = townText.neighbour;
  const play = usePlay();
  const { career } = play;
  const { id, visits, hearts } = neighbour;
  const { hobby, trust } = RESIDENTS[id];
  const voice = residentText[id];
  const title = townText.houses.of(voice.name);
  const room = useSignal<'front' | 'private'>('front');
  const inside = !unlessInside(career, id);
  const inPrivate = inside && room.value === 'private';
  const visit = { type: 'visit', resident: id } as const;
  const goIn = { type: 'enterPrivateRoom', resident: id } as const;

  const stepInto = (next: typeof room.value) => (): void => {
    room.value = next;
  };

  const picture = inside ? (
    <NeighbourScene
      label={title}
      hobby={hobby}
      room={room.value}
      {...skyOver(career)}
      resident={CAST[id]}
      glad={hearts >= trust}
      spots={{
        door: inPrivate
          ? doorway(play, text.frontRoom, stepInto('front'))
          : lever(play, text.privateRoom, goIn, stepInto('private')),
      }}
    />
  ) : (
    <DoorstepScene
      label={title}
      name={voice.short}
      {...skyOver(career)}
      lit={isAtHome(career, id)}
      number={RESIDENT_IDS.indexOf(id)}
      visitor={ownerLooks(career)}
      door={lever(play, text.knock, visit)}
    />
  );

  return (
    <Place title={title} back={backToTown()} picture={picture}>
      {inPrivate ? (
        <Story neighbour={neighbour} onLeave={stepInto('front')} />
      ) : (
        <>
          {(inside || !isAtHome(career, id)) && (
            <Speech looks={CAST[id]} name={inside ? voice.name : text.note}>
              {inside ? cycle(voice.lines, visits - 1) : voice.away}
            </Speech>
          )}
          <Panel title={voice.name}>
            <About neighbour={neighbour} />
            {inside ? (
              <Item title={text.privateRoom} detail={text.privateDetail(trust)}>
                <ActionButton quiet action={goIn} onDone={stepInto('private')}>
                  {text.enter}
                </ActionButton>
              </Item>
            ) : (
              <Item
                title={text.visit}
                detail={text.visitDetail(FRIENDSHIP.visitEnergy, FRIENDSHIP.visitsPerHeart, SPECIAL_ORDERS.fromHearts)}
              >
                <ActionButton look="accent" quiet={!isAtHome(career, id)} action={visit}>
                  {text.visit}
                </ActionButton>
              </Item>
            )}
          </Panel>
          <SpecialOrders from={[neighbour]} />
          {inside && <Gifts resident={id} />}
        </>
      )}
    </Place>
  );
}
