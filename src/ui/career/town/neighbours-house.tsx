import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import { Portrait } from '../../../art/people/figure.tsx';
import { DoorstepScene } from '../../../art/town/residents/doorstep-scene.tsx';
import { NeighbourScene } from '../../../art/town/residents/neighbour-scene.tsx';
import { STEPS } from '../../../sim/career/content/asks.ts';
import type { ResidentId } from '../../../sim/career/content/residents.ts';
import { RESIDENT_IDS, RESIDENTS } from '../../../sim/career/content/residents.ts';
import { HOUR, SETTINGS } from '../../../sim/career/content/settings.ts';
import { FRIENDSHIP, SPECIAL_ORDERS, TOWN } from '../../../sim/career/content/town-settings.ts';
import { heartLimit, requestsMet } from '../../../sim/career/core/books.ts';
import { wouldGain } from '../../../sim/career/core/reward.ts';
import type { Neighbour } from '../../../sim/career/core/town.ts';
import { costOfFavour, unlessInside } from '../../../sim/career/town/friendship.ts';
import { isAtHome, placeOf } from '../../../sim/career/town/presence.ts';
import { timeOfDay } from '../../../text/amounts.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { goodsText, thingText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { describeGains } from '../gains.ts';
import { describeCost } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Place, Speech, Tale } from '../parts/place.tsx';
import { doorway, lever } from '../parts/tappable.ts';
import type { Happened } from '../play.ts';
import { usePlay } from '../play.ts';
import { SpecialOrders } from '../shop/special-orders.tsx';
import { ownerLooks, skyOver } from '../staging.ts';
import { ReservedNeeds } from '../things/reserved.tsx';
import { backToTown } from './back-to-town.ts';
import { Gifts } from './gifts.tsx';
import { Hearts } from './hearts.tsx';
import { smallTalk } from './small-talk.ts';
import { whereabouts } from './whereabouts.ts';

function Requests({ resident, hearts }: { resident: ResidentId; hearts: number }): VNode {
  const text = booksText.value.friends;
  const { career } = usePlay();
  const isHeld = hearts >= heartLimit(career, resident) && hearts < TOWN.hearts.max;
  return (
    <p class="help">
      <Live>{`${text.met(requestsMet(career, resident), STEPS.length)} ${isHeld ? text.limit(hearts) : ''}`}</Live>
    </p>
  );
}

function About({ neighbour: { id, hearts, visits }, faced }: { neighbour: Neighbour; faced: boolean }): VNode {
  const text = townText.value.neighbour;
  const { shelf, loves, atHome } = RESIDENTS[id];
  const isSpouse = usePlay().career.town.spouse === id;
  const hours = atHome.map(([from, to]) =>
    to < SETTINGS.stoppingHour
      ? text.between(timeOfDay(from * HOUR), timeOfDay((to + 1) * HOUR))
      : text.from(timeOfDay(from * HOUR)),
  );
  const likes = text.likes(
    goodsText.value[shelf].title,
    thingText.value.bases[loves[0]],
    thingText.value.flavours[loves[1]],
  );
  return (
    <Item
      title={isSpouse ? text.spouse : residentText.value[id].about}
      detail={`${likes} ${isSpouse ? '' : text.hours(hours)} ${text.visits(visits)}`}
      picture={faced && <Portrait looks={CAST[id]} size={48} />}
      below={
        <>
          <Hearts hearts={hearts} />
          <Requests resident={id} hearts={hearts} />
        </>
      }
    />
  );
}

function Story({ neighbour: { id, story }, onLeave }: { neighbour: Neighbour; onLeave(): void }): VNode {
  const text = townText.value.neighbour;
  const play = usePlay();
  const voice = residentText.value[id];
  return (
    <>
      <Panel title={text.story(voice.name)}>
        <Tale>{voice.story}</Tale>
        <Tale>{story === 'seenThrough' ? voice.ending : voice.favour}</Tale>
        {story === 'heard' && (
          <Item
            title={homeText.value.craft.takes(describeCost(costOfFavour(id)))}
            detail={describeGains(wouldGain(play.career, { hearts: FRIENDSHIP.favourHearts, from: [id] }))}
            below={<ReservedNeeds needs={costOfFavour(id).needs} />}
          >
            <ActionButton look="green" action={{ type: 'doFavour', resident: id }} onDone={play.sayWhatCame}>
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
  const text = townText.value.neighbour;
  const play = usePlay();
  const { career } = play;
  const { id, hearts, story } = neighbour;
  const { hobby, trust } = RESIDENTS[id];
  const voice = residentText.value[id];
  const title = townText.value.houses.of(voice.name);
  const room = useSignal<'front' | 'private'>('front');
  const taps = useSignal(0);
  const inside = !unlessInside(career, id);
  const inPrivate = inside && room.value === 'private';
  // Their own note tells of their errands, which is untrue of a spouse or of someone in the shop.
  const elsewhere = !['home', 'out'].includes(placeOf(career, id)) && whereabouts(career, id);
  const visit = { type: 'visit', resident: id } as const;
  const goIn = { type: 'enterPrivateRoom', resident: id } as const;

  const stepInto = (next: typeof room.value) => (): void => {
    room.value = next;
    scrollTo(0, 0);
  };

  function comeIn(happened: Happened): void {
    stepInto('front')();
    play.sayWhatCame(happened);
  }

  const picture = inside ? (
    <NeighbourScene
      label={title}
      hobby={hobby}
      room={room.value}
      {...skyOver(career)}
      resident={CAST[id]}
      glad={inPrivate ? story === 'seenThrough' : hearts >= trust}
      story={{ of: id, mended: story === 'seenThrough' }}
      spots={{
        resident: inPrivate ? undefined : doorway(play, townText.value.talkTo(voice.name), () => taps.value++),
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
      door={
        elsewhere ? doorway(play, text.knock, () => play.refuse(elsewhere)) : lever(play, text.knock, visit, comeIn)
      }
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
              {inside ? smallTalk(neighbour, taps.value) : elsewhere || voice.away}
            </Speech>
          )}
          <Panel title={voice.name}>
            <About neighbour={neighbour} faced={!inside && isAtHome(career, id)} />
            {inside ? (
              <Item title={text.privateRoom} detail={text.privateDetail(trust)}>
                <ActionButton quiet action={goIn} onDone={stepInto('private')}>
                  {text.enter}
                </ActionButton>
              </Item>
            ) : (
              !elsewhere && (
                <Item
                  title={text.visit}
                  detail={text.visitDetail(
                    FRIENDSHIP.visitEnergy,
                    FRIENDSHIP.visitsPerHeart,
                    SPECIAL_ORDERS.fromHearts,
                  )}
                >
                  <ActionButton look="accent" quiet={!isAtHome(career, id)} action={visit} onDone={comeIn}>
                    {text.visit}
                  </ActionButton>
                </Item>
              )
            )}
          </Panel>
          <SpecialOrders from={[neighbour]} />
          {inside && <Gifts neighbour={neighbour} />}
        </>
      )}
    </Place>
  );
}
