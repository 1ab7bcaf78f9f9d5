import type { VNode } from 'preact';
import { RoomScene, type RoomSpot } from '../../../art/home/room-scene.tsx';
import { CAST } from '../../../art/people/cast.ts';
import { type Extension, PLACES_PER_ROOM, ROOMS } from '../../../sim/career/content/rooms.ts';
import { unlessLargeTable, unlessRoom } from '../../../sim/career/core/access.ts';
import { careerText, growthText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { Button } from '../../parts/button.tsx';
import { homePath } from '../addresses.ts';
import { Journal } from '../goals/journal.tsx';
import { Item } from '../parts/item.tsx';
import { Place } from '../parts/place.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { doorway, lever } from '../parts/tappable.ts';
import { useReveal } from '../parts/use-reveal.ts';
import { usePlay } from '../play.ts';
import { ownerLooks, skyOver } from '../staging.ts';
import { Store } from '../things/store.tsx';
import { Beds, Wardrobe } from './bedroom.tsx';
import { Cauldron, Keepsakes, Passage } from './cellar.tsx';
import { BuildRoom, Decoration } from './furnishing.tsx';
import { Kitchen } from './kitchen.tsx';
import { SPOTS, spotsIn, useWhereabouts } from './whereabouts.ts';
import { Workbench } from './workbench.tsx';

function AtSpot({ spot }: { spot: RoomSpot }): VNode {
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
      return <Cauldron />;
    case 'keepsakes':
      return <Keepsakes />;
    case 'passage':
      return <Passage />;
    default:
      return <Kitchen key={spot} station={spot} />;
  }
}

export function HomeView(): VNode {
  const text = homeText.value;
  const play = usePlay();
  const { career } = play;
  const { home, town } = career;
  const [where, go] = useWhereabouts();
  const { room, spot, placing } = where;
  const desk = useReveal(!placing && !where.admiring && spot && where);
  const built = !unlessRoom(career, room);
  const firstPlace = ROOMS.indexOf(room) * PLACES_PER_ROOM;
  const decor = home.decor.slice(firstPlace, firstPlace + PLACES_PER_ROOM);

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
        <RoomScene
          label={text.rooms[room]}
          room={room}
          {...skyOver(career)}
          built={built}
          bed={home.bed}
          largeTable={!unlessLargeTable(career)}
          passageOpen={town.keepsakes.includes('bunker')}
          decor={decor}
          places={built ? places : undefined}
          spots={Object.assign({}, ...(built ? SPOTS[room] : []).map((at) => ({ [at]: spotAt(at) })))}
          keepsakes={town.keepsakes.length}
          owner={ownerLooks(career)}
          spouse={town.spouse ? CAST[town.spouse] : undefined}
        />
      }
    >
      {!built && <BuildRoom room={room as Extension} />}
      {built && placing && (
        <div class="card">
          <Item title={growthText.value.furniture.where(text.decor.names[placing])}>
            <Button onClick={() => go({ room, spot: 'decor' })}>{careerText.value.cancel}</Button>
          </Item>
        </div>
      )}
      {built && !placing && (
        <div class="stack" ref={desk}>
          <Tabs
            label={text.spotsLabel}
            names={text.spots}
            tabs={spotsIn(room)}
            current={spot}
            onChoose={(to) => go({ room, spot: to })}
          />
          {spot === 'decor' && (
            <Decoration
              onPick={(picked) => {
                go({ room, spot, placing: picked });
                scrollTo(0, 0);
              }}
            />
          )}
          {spot && spot !== 'decor' && <AtSpot spot={spot} />}
        </div>
      )}
      <Journal here={homePath(where)} />
    </Place>
  );
}
