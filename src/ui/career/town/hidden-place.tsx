import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cycle } from '../../../art/kit/palette.ts';
import { HiddenScene } from '../../../art/mine/hidden-scene.tsx';
import type { Keepsake } from '../../../sim/career/content/keepsakes.ts';
import type { HiddenPlace as Underground } from '../../../sim/career/content/mine-levels.ts';
import { HIDDEN_PLACES } from '../../../sim/career/content/mine-levels.ts';
import { titlesFrom } from '../../../sim/career/content/titles.ts';
import { TOWN } from '../../../sim/career/content/town-settings.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { undergroundText } from '../../../text/bundles/career/underground.ts';
import { PATHS } from '../addresses.ts';
import { Book } from '../books/book.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Place, Tale } from '../parts/place.tsx';
import { doorway } from '../parts/tappable.ts';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';
import { KeepsakeItem } from '../things/keepsake-item.tsx';
import { Bunker } from './bunker.tsx';
import { Riddle } from './riddle.tsx';
import { Works } from './works.tsx';

const isUnderground = (place: Keepsake): place is Underground => place in HIDDEN_PLACES;

export function HiddenPlace({ place }: { place: Keepsake }): VNode {
  const text = mineText.value;
  const { place: title, sight } = text.hidden[place];
  const play = usePlay();
  const titles = titlesFrom(place);
  const [examined, setExamined] = useState<readonly number[]>([]);
  const sights = isUnderground(place) ? undergroundText.value.riddles[place].sights : [];
  const back = isUnderground(place)
    ? { label: text.back, to: PATHS.mine }
    : { label: townText.value.villages.back, to: PATHS.villages };
  return (
    <Place
      title={title}
      back={back}
      picture={
        <HiddenScene
          label={title}
          place={place}
          owner={ownerLooks(play.career)}
          sights={sights.map(([name], index) =>
            doorway(play, name, () => setExamined([index, ...examined.filter((other) => other !== index)])),
          )}
        />
      }
    >
      <div class="card" aria-live="polite">
        {!examined.length && <Tale>{sight}</Tale>}
        {sights.length > examined.length && <p class="help">{undergroundText.value.lookAround}</p>}
        {examined.map((index) => (
          <Item key={index} title={cycle(sights, index)[0]} detail={cycle(sights, index)[1]} />
        ))}
      </div>
      {isUnderground(place) ? <Riddle place={place} /> : <Works landmark={place} />}
      {place === 'bunker' && <Bunker />}
      {titles.length > 0 && (
        <Panel title={booksText.value.catalogue.foundHere}>
          <div class="stack found-here">
            {titles.map((found) => (
              <Book key={found} title={found} />
            ))}
          </div>
        </Panel>
      )}
      <Panel
        title={homeText.value.spots.keepsakes}
        help={homeText.value.keepsakes.help(TOWN.visitorsPerKeepsake * 100)}
      >
        <KeepsakeItem keepsake={place} here />
      </Panel>
    </Place>
  );
}
