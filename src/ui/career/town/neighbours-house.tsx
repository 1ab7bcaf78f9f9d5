import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { Tappable } from '../../../art/kit/tappable.ts';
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
import { goodsText, lackText, thingText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { voiceText } from '../../../text/bundles/career/voices.ts';
import { Button } from '../../parts/button.tsx';
import { goTo, scenePath } from '../addresses.ts';
import { SpecialOrderSlip } from '../awaited/orders.tsx';
import { describeGains } from '../gains.ts';
import { describeCost } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { SmallPrint } from '../parts/drawers.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Place, Speech, Tale } from '../parts/place.tsx';
import { doorway, lever } from '../parts/tappable.ts';
import type { Happened } from '../play.ts';
import { usePlay } from '../play.ts';
import { ownerLooks, skyOver } from '../staging.ts';
import { ReservedNeeds } from '../things/reserved.tsx';
import { backToTown } from './back-to-town.ts';
import { Gifts } from './gifts.tsx';
import { Hearts } from './hearts.tsx';
import { smallTalk } from './small-talk.ts';
import { whereabouts } from './whereabouts.ts';

interface AboutProps {
  neighbour: Neighbour;
  faced: boolean;
  children: ComponentChildren;
}

/** Their tastes and hours, and how hearts are won. */
function Rules({ neighbour: { id, visits } }: { neighbour: Neighbour }): VNode {
  const text = townText.value.neighbour;
  const { career } = usePlay();
  const { shelf, loves, atHome, trust } = RESIDENTS[id];
  const hours = atHome.map(([from, to]) =>
    to < SETTINGS.stoppingHour
      ? text.between(timeOfDay(from * HOUR), timeOfDay((to + 1) * HOUR))
      : text.from(timeOfDay(from * HOUR)),
  );
  const { bases, flavours } = thingText.value;
  const lines = [
    `${text.likes(goodsText.value[shelf].title, bases[loves[0]], flavours[loves[1]])} ${career.town.spouse === id ? '' : text.hours(hours)}`,
    `${text.visits(visits)} ${booksText.value.friends.met(requestsMet(career, id), STEPS.length)}`,
    text.visitDetail(FRIENDSHIP.visitEnergy, FRIENDSHIP.visitsPerHeart, SPECIAL_ORDERS.fromHearts),
    text.privateDetail(trust),
  ];
  return <SmallPrint lines={lines} />;
}

function About({ neighbour: { id, hearts }, faced, children }: AboutProps): VNode {
  const text = townText.value.neighbour;
  const { career } = usePlay();
  const { spouse, courtship } = career.town;
  const isHeld = hearts >= heartLimit(career, id) && hearts < TOWN.hearts.max;
  return (
    <Item
      title={spouse === id ? text.spouse : courtship?.resident === id ? text.betrothed : residentText.value[id].about}
      detail={isHeld ? booksText.value.friends.limit(hearts) : undefined}
      picture={faced && <Portrait looks={CAST[id]} size={48} />}
      below={<Hearts hearts={hearts} />}
    >
      {children}
    </Item>
  );
}

/** Offered only once it can be made, and not again to someone who has turned it aside. */
function Proposal({ id }: { id: ResidentId }): VNode | null {
  const text = townText.value.neighbour;
  const play = usePlay();
  const scene = `pinang-${id}` as const;
  const played = play.career.scenes[scene];
  const begin = { type: 'beginScene', scene } as const;
  const question = {
    title: text.askPropose(residentText.value[id].name),
    detail: text.proposeDetail,
    confirm: text.propose,
  };
  const open = (): void => goTo(...scenePath(scene));
  if (played && !played.ended) return <Button onClick={open}>{text.propose}</Button>;
  return play.whyNot(begin) ? null : (
    <Button look="accent" onClick={async () => (await play.confirm(begin, question)) && open()}>
      {text.propose}
    </Button>
  );
}

function Story({ neighbour: { id, story }, onLeave }: { neighbour: Neighbour; onLeave(): void }): VNode {
  const text = townText.value.neighbour;
  const play = usePlay();
  const voice = voiceText.value[id];
  return (
    <>
      <Panel title={text.story(residentText.value[id].name)}>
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
      <Button onClick={() => goTo(...scenePath(id))}>{text.readStory}</Button>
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
  const { name, short } = residentText.value[id];
  const voice = voiceText.value[id];
  const title = townText.value.houses.of(name);
  const room = useSignal<'front' | 'private'>('front');
  const inside = !unlessInside(career, id);
  const inPrivate = inside && room.value === 'private';
  // Their own note tells of their errands, which is untrue of a spouse or of someone in the shop.
  const elsewhere = !['home', 'out'].includes(placeOf(career, id)) && whereabouts(career, id);
  const visit = { type: 'visit', resident: id } as const;
  const isIn = isAtHome(career, id);
  const said = smallTalk(career, id);

  const stepInto = (next: typeof room.value) => (): void => {
    room.value = next;
    scrollTo(0, 0);
  };

  function comeIn(happened: Happened): void {
    stepInto('front')();
    play.sayWhatCame(happened);
  }

  /** The rules say that a door is shut, and the resident says why. */
  const shut = (label: string, whyNot: string): Tappable => ({ label, whyNot, onTap: () => play.refuse(whyNot) });
  const { quote } = lackText.value;
  const goIn = { type: 'enterPrivateRoom', resident: id } as const;
  const frontDoor = isIn ? lever(play, text.knock, visit, comeIn) : shut(text.knock, elsewhere || quote(voice.away));
  const innerDoor = play.whyNot(goIn)
    ? shut(text.privateRoom, quote(voice.notYet))
    : lever(play, text.privateRoom, goIn, story === 'untold' ? () => goTo(...scenePath(id)) : stepInto('private'));

  const picture = inside ? (
    <NeighbourScene
      label={title}
      hobby={hobby}
      room={room.value}
      {...skyOver(career)}
      resident={CAST[id]}
      glad={inPrivate ? story === 'seenThrough' : hearts >= trust}
      story={{ of: id, mended: story === 'seenThrough' }}
      spots={{ door: inPrivate ? doorway(play, text.frontRoom, stepInto('front')) : innerDoor }}
    />
  ) : (
    <DoorstepScene
      label={title}
      name={short}
      {...skyOver(career)}
      lit={isIn}
      number={RESIDENT_IDS.indexOf(id)}
      visitor={ownerLooks(career)}
      door={frontDoor}
    />
  );

  return (
    <Place title={title} back={backToTown()} picture={picture}>
      {inPrivate ? (
        <Story neighbour={neighbour} onLeave={stepInto('front')} />
      ) : (
        <>
          {(said || !isIn) && (
            <Speech looks={CAST[id]} name={said || elsewhere ? name : text.note}>
              {said || elsewhere || voice.away}
            </Speech>
          )}
          <Panel title={name}>
            <About neighbour={neighbour} faced={!inside && isIn}>
              {inside ? (
                <Button onClick={innerDoor.onTap}>{text.privateRoom}</Button>
              ) : (
                isIn && (
                  <ActionButton look="accent" action={visit} onDone={comeIn}>
                    {text.visit}
                  </ActionButton>
                )
              )}
            </About>
            <Rules neighbour={neighbour} />
          </Panel>
          {inside && <Proposal id={id} />}
          {career.town.spouse === id && story !== 'untold' && (
            <Button onClick={() => goTo(...scenePath(id))}>{text.readStory}</Button>
          )}
          {neighbour.ordered > 0 && <SpecialOrderSlip neighbour={neighbour} />}
          {inside && <Gifts neighbour={neighbour} />}
        </>
      )}
    </Place>
  );
}
