import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RoomScene, type RoomSpot } from '../../../art/home/room-scene.tsx';
import { CAST } from '../../../art/people/cast.ts';
import { brewOf } from '../../../sim/career/content/brews.ts';
import { type Dish, dishOf, STATIONS, WAYS } from '../../../sim/career/content/dishes.ts';
import { type ExtraRoom, PLACES_PER_ROOM, ROOMS } from '../../../sim/career/content/rooms.ts';
import { about } from '../../../sim/career/content/things.ts';
import { unlessLargeTable, unlessRoom } from '../../../sim/career/core/access.ts';
import { tradingDay } from '../../../sim/career/core/trade.ts';
import { placeOf } from '../../../sim/career/town/presence.ts';
import { careerText, growthText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { Button } from '../../parts/button.tsx';
import { homePath } from '../addresses.ts';
import { Journal } from '../goals/journal.tsx';
import { Item } from '../parts/item.tsx';
import { Place } from '../parts/place.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { doorway, lever } from '../parts/tappable.ts';
import { usePlay } from '../play.ts';
import { ownerLooks, skyOver } from '../staging.ts';
import { Food, foodIn, Store } from '../things/store.tsx';
import { Beds, Wardrobe } from './bedroom.tsx';
import { Bindery } from './bindery.tsx';
import { Brewing, CellarWorktop, Passage } from './cellar.tsx';
import { Chest } from './chest.tsx';
import { BuildRoom, Decoration } from './furnishing.tsx';
import { ApplianceCard, Cooking, Counter, dishAt, KitchenWorktop } from './kitchen.tsx';
import { RecipeBook } from './recipe-book.tsx';
import { RoomList } from './room-list.tsx';
import { SPOTS, useWhereabouts } from './whereabouts.ts';
import { Workbench } from './workbench.tsx';

function Leftovers(): VNode | null {
  if (!foodIn(usePlay().career).length) return null;
  return (
    <details class="small-print">
      <summary>{homeText.value.store.larder}</summary>
      <Food />
    </details>
  );
}

function AtSpot({ spot, onCook }: { spot: RoomSpot; onCook(dish: Dish): void }): VNode {
  switch (spot) {
    case 'bed':
      return <Beds />;
    case 'wardrobe':
      return <Wardrobe />;
    case 'smallTable':
      return <Workbench table="small" />;
    case 'largeTable':
      return <Workbench table="large" />;
    case 'store':
      return <Store />;
    case 'cauldron':
      return <Bindery />;
    case 'keepsakes':
      return <Chest />;
    case 'passage':
      return <Passage />;
    case 'recipeBook':
      return <RecipeBook onChoose={onCook} />;
    case 'counter':
      return <Counter />;
    case 'fridge':
    case 'processor':
      return (
        <>
          <ApplianceCard appliance="fridge" />
          <ApplianceCard appliance="processor" />
        </>
      );
    default:
      return <Leftovers />;
  }
}

export function HomeView(): VNode {
  const text = homeText.value;
  const play = usePlay();
  const { career } = play;
  const { home, town } = career;
  const [where, go] = useWhereabouts();
  const { room, spot, placing } = where;
  const built = !unlessRoom(career, room);
  const [chosenDish, setDish] = useState(dishOf('banana', 'steamed', 'coconut'));
  const [chosenBrew, setBrew] = useState(brewOf('ink', 'copper', 'soot'));
  const station = built && STATIONS.find((id) => id === spot);
  const dish = station ? dishAt(station, chosenDish) : undefined;
  const brew = built && spot === 'cauldron' ? chosenBrew : undefined;

  useLayoutEffect(() => {
    if (dish || brew) scrollTo(0, 0);
  }, [!dish, !brew]);
  const firstPlace = ROOMS.indexOf(room) * PLACES_PER_ROOM;
  const decor = home.decor.slice(firstPlace, firstPlace + PLACES_PER_ROOM);

  function layOut(next: Dish): void {
    setDish(next);
    go({ room, spot: WAYS[next.way].station });
  }

  const spotAt = (at: RoomSpot) =>
    doorway(
      play,
      text.spots[at],
      () => go({ room, spot: at }),
      at === 'largeTable' ? unlessLargeTable(career) : undefined,
    );
  const places =
    placing &&
    decor.map((standing, index) =>
      lever(
        play,
        growthText.value.furniture.place(index + 1, standing ? text.decor.names[standing] : ''),
        { type: 'placeDecor', decor: placing, place: firstPlace + index },
        () => go({ room, spot: 'decor', admiring: true }),
      ),
    );

  return (
    <Place
      title={careerText.value.views.rumah}
      above={
        <Tabs
          label={text.roomsLabel}
          names={text.rooms}
          current={room}
          onChoose={(to) => go({ room: to, spot: placing && 'decor', placing })}
        />
      }
      picture={
        dish ? (
          <KitchenWorktop dish={dish} onChoose={layOut} />
        ) : brew ? (
          <CellarWorktop brew={brew} onChoose={setBrew} />
        ) : (
          <RoomScene
            label={text.rooms[room]}
            room={room}
            {...skyOver(career)}
            built={built}
            bed={home.bed}
            largeTable={!unlessLargeTable(career)}
            passageOpen={home.keepsakes.includes('bunker')}
            decor={decor}
            places={built ? places : undefined}
            spots={Object.assign({}, ...(built ? SPOTS[room] : []).map((at) => ({ [at]: spotAt(at) })))}
            keepsakes={home.keepsakes.length}
            owner={ownerLooks(career)}
            appliances={home.appliances}
            treat={home.treat?.day === tradingDay(career) ? about(home.treat.dish).dish : undefined}
            spouse={town.spouse && placeOf(career, town.spouse) === 'upstairs' ? CAST[town.spouse] : undefined}
          />
        )
      }
    >
      {!built && <BuildRoom room={room as ExtraRoom} />}
      {built && placing && (
        <div class="card">
          <Item title={growthText.value.furniture.where(text.decor.names[placing])}>
            <Button onClick={() => go({ room, spot: 'decor' })}>{careerText.value.cancel}</Button>
          </Item>
        </div>
      )}
      {built && !placing && (
        <RoomList where={where} keepsPicture={!!(dish || brew || where.admiring)} onGo={(to) => go({ room, spot: to })}>
          {dish && <Cooking dish={dish} />}
          {brew && <Brewing brew={brew} />}
          {spot === 'decor' && (
            <Decoration
              onPick={(picked) => {
                go({ room, spot, placing: picked });
                scrollTo(0, 0);
              }}
            />
          )}
          {spot && spot !== 'decor' && <AtSpot spot={spot} onCook={layOut} />}
        </RoomList>
      )}
      <Journal here={homePath(where)} />
    </Place>
  );
}
