import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import { Portrait } from '../../../art/people/figure.tsx';
import { type Site, TownScene } from '../../../art/town/street/town-scene.tsx';
import { RESIDENT_IDS } from '../../../sim/career/content/residents.ts';
import { SETTINGS } from '../../../sim/career/content/settings.ts';
import { HOUSING } from '../../../sim/career/content/town-settings.ts';
import { unlessLargeTable, unlessMine } from '../../../sim/career/core/access.ts';
import { festivalOn, weekOf } from '../../../sim/career/core/calendar.ts';
import type { Lack } from '../../../sim/career/core/rule.ts';
import { isMilestone, populationLimit, priceOfNextHouse } from '../../../sim/career/town/houses.ts';
import { isAtHome } from '../../../sim/career/town/presence.ts';
import { keysOf, tableOf } from '../../../sim/table.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { subpath } from '../../router.ts';
import { addressOf, goTo, houseOf, PATHS } from '../addresses.ts';
import { NEW_HOUSE } from '../goals/directions.ts';
import { Journal } from '../goals/journal.tsx';
import { shopNameOf } from '../own/names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Place } from '../parts/place.tsx';
import { doorway } from '../parts/tappable.ts';
import { useReveal } from '../parts/use-reveal.ts';
import { type Question, usePlay } from '../play.ts';
import { skyOver } from '../staging.ts';
import { awaitedAt } from './awaited-at.ts';
import { Hearts } from './hearts.tsx';
import { outAndAbout, whereabouts } from './whereabouts.ts';

const FUND = { type: 'fundHouse' } as const;

function fundingQuestion(price: number): Question {
  const text = townText.value;
  return { title: text.houses.ask, detail: homeText.value.build.price(price), confirm: text.houses.confirm };
}

function TownPicture(): VNode {
  const text = townText.value;
  const play = usePlay();
  const { career } = play;
  const { houses, neighbours } = career.town;
  const shut: { [Place in keyof typeof PATHS]?: Lack } = {
    mine: unlessMine(career),
    villages: unlessLargeTable(career),
  };

  const isAwaitedAt = awaitedAt(career);
  function entrance(name: string, path: readonly string[], lack?: Lack): Omit<Site, 'name'> {
    const awaited = isAwaitedAt(path);
    return { ...doorway(play, awaited ? text.awaited(name) : name, () => goTo(...path), lack), awaited };
  }

  const places = tableOf(keysOf(PATHS), (place) => ({
    ...entrance(place === 'shop' ? shopNameOf(career) : text.places[place].name, PATHS[place], shut[place]),
    name: text.places[place].short,
  }));
  const homes = RESIDENT_IDS.slice(0, houses).map((id, index) => {
    const { name, short } = residentText.value[id];
    return index < neighbours.length
      ? {
          ...entrance(text.houses.of(name), houseOf(id)),
          name: short,
          lit: isAtHome(career, id),
          empty: false,
        }
      : {
          ...doorway(play, text.houses.empty, () => play.say(text.houses.movingSoon)),
          name: text.houses.emptyShort,
          lit: false,
          empty: true,
        };
  });
  const plot = {
    label: text.houses.plot,
    name: text.houses.plotShort,
    whyNot: play.whyNot(FUND),
    onTap: async () =>
      (await play.attempt(FUND, fundingQuestion(priceOfNextHouse(career)))) && play.say(text.houses.movingSoon),
  };
  const sign = {
    name: text.name,
    population: text.houses.population(neighbours.length),
    festive: isMilestone(neighbours.length),
  };

  return (
    <TownScene
      label={text.name}
      {...skyOver(career)}
      week={weekOf(career.day)}
      places={places}
      isTakbiran={festivalOn(career.day) === 'ramadan'}
      houses={homes}
      strollers={outAndAbout(career)}
      plot={houses < RESIDENT_IDS.length ? plot : undefined}
      sign={houses ? sign : undefined}
    />
  );
}

function Residents(): VNode {
  const text = townText.value;
  const { career } = usePlay();
  const { houses, neighbours } = career.town;
  const limit = populationLimit(career);
  const price = priceOfNextHouse(career);
  const plot = useReveal(subpath.value[1] === 'warga', 'center');
  return (
    <Panel title={text.houses.title} help={text.houses.help(neighbours.length, limit, SETTINGS.visitors.perResident)}>
      {houses < RESIDENT_IDS.length && (
        <Item
          itemRef={plot}
          title={text.houses.plot}
          detail={
            houses >= limit
              ? text.houses.full(HOUSING.roomPerMarket)
              : houses > neighbours.length
                ? text.houses.movingSoon
                : text.houses.plotDetail
          }
        >
          <ActionButton action={FUND} question={fundingQuestion(price)}>
            <Live>{rupiah(price)}</Live>
          </ActionButton>
        </Item>
      )}
      <div class="residents">
        {neighbours.map(({ id, hearts }) => (
          <a key={id} href={addressOf(...houseOf(id))}>
            <Portrait looks={CAST[id]} size={48} />
            <strong>{residentText.value[id].name}</strong> <Hearts hearts={hearts} />{' '}
            {!isAtHome(career, id) && <Live>{whereabouts(career, id)}</Live>}
          </a>
        ))}
      </div>
    </Panel>
  );
}

export function Overview(): VNode {
  return (
    <Place look="tall" title={townText.value.name} picture={<TownPicture />}>
      <Journal here={subpath.value[1] === 'warga' ? NEW_HOUSE : ['kota']} />
      <Residents />
    </Place>
  );
}
