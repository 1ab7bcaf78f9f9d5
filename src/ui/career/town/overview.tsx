import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import { Portrait } from '../../../art/people/figure.tsx';
import { TownScene } from '../../../art/town/street/town-scene.tsx';
import { QUESTS } from '../../../sim/career/content/quests.ts';
import { RESIDENT_IDS, type ResidentId } from '../../../sim/career/content/residents.ts';
import { HOUR, SETTINGS } from '../../../sim/career/content/settings.ts';
import { unlessLargeTable, unlessMine } from '../../../sim/career/core/access.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import type { Lack } from '../../../sim/career/core/rule.ts';
import { readyQuests } from '../../../sim/career/goals/quests.ts';
import { homecoming, isAtHome } from '../../../sim/career/town/friendship.ts';
import { isMilestone, populationLimit, priceOfNextHouse } from '../../../sim/career/town/houses.ts';
import { keysOf, tableOf } from '../../../sim/table.ts';
import { timeOfDay } from '../../../text/amounts.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { goTo, houseOf, PATHS } from '../addresses.ts';
import { Journal } from '../goals/journal.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Place } from '../parts/place.tsx';
import { doorway } from '../parts/tappable.ts';
import { type Question, usePlay } from '../play.ts';
import { skyOver } from '../staging.ts';
import { Hearts } from './hearts.tsx';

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

  const places = tableOf(keysOf(PATHS), (place) => ({
    ...doorway(play, text.places[place].name, () => goTo(...PATHS[place]), shut[place]),
    name: text.places[place].short,
  }));
  const homes = RESIDENT_IDS.slice(0, houses).map((id, index) => {
    const { name, short } = residentText.value[id];
    return index < neighbours.length
      ? {
          ...doorway(play, text.houses.of(name), () => goTo(...houseOf(id))),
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
      places={places}
      awaited={readyQuests(career).map((id) => QUESTS[id].at)}
      houses={homes}
      strollers={neighbours.filter(({ id }) => !isAtHome(career, id)).map(({ id }) => CAST[id])}
      plot={houses < RESIDENT_IDS.length ? plot : undefined}
      sign={houses ? sign : undefined}
    />
  );
}

function whenIn(career: Career, id: ResidentId): string {
  const { isIn, backAt, backTomorrow } = townText.value.neighbour;
  if (isAtHome(career, id)) return isIn;
  const hour = homecoming(career, id);
  return hour ? backAt(timeOfDay(hour * HOUR)) : backTomorrow;
}

function Residents(): VNode {
  const text = townText.value;
  const { career } = usePlay();
  const { houses, neighbours } = career.town;
  const limit = populationLimit(career);
  const price = priceOfNextHouse(career);
  return (
    <Panel title={text.houses.title} help={text.houses.help(neighbours.length, limit, SETTINGS.visitors.perResident)}>
      {houses < RESIDENT_IDS.length && (
        <Item
          title={text.houses.plot}
          detail={
            houses >= limit
              ? text.houses.full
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
      {neighbours.map(({ id, hearts }) => (
        <Item
          key={id}
          title={residentText.value[id].name}
          detail={whenIn(career, id)}
          below={<Hearts hearts={hearts} />}
          picture={<Portrait looks={CAST[id]} size={48} />}
        >
          <Button onClick={() => goTo(...houseOf(id))}>{text.neighbour.look}</Button>
        </Item>
      ))}
    </Panel>
  );
}

export function Overview(): VNode {
  return (
    <Place tall title={townText.value.name} picture={<TownPicture />}>
      <Journal here={['kota']} />
      <Residents />
    </Place>
  );
}
