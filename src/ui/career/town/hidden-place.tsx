import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { cycle } from '../../../art/kit/palette.ts';
import { HiddenScene } from '../../../art/mine/hidden-scene.tsx';
import { HIDDEN_PLACES } from '../../../sim/career/content/mine-levels.ts';
import { titlesFrom } from '../../../sim/career/content/titles.ts';
import { type Keepsake, TOWN } from '../../../sim/career/core/town.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { PATHS } from '../addresses.ts';
import { Book } from '../books/book.tsx';
import { Panel } from '../parts/item.tsx';
import { Place, Tale } from '../parts/place.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';
import { KeepsakeItem } from '../things/keepsake-item.tsx';

const LEVELS: { readonly [Place in Keepsake]?: number } = HIDDEN_PLACES;

function Diary(): VNode {
  const { title, entries, play, next } = mineText.value.diary;
  const heard = useSignal(0);
  return (
    <Panel title={title}>
      <Tale>{heard.value ? cycle(entries, heard.value - 1) : ''}</Tale>
      <Button look="accent" onClick={() => heard.value++}>
        <Live>{heard.value % entries.length ? next : play}</Live>
      </Button>
    </Panel>
  );
}

export function HiddenPlace({ place }: { place: Keepsake }): VNode {
  const text = mineText.value;
  const { place: title, sight } = text.hidden[place];
  const titles = titlesFrom(place);
  const back = LEVELS[place]
    ? { label: text.back, to: PATHS.mine }
    : { label: townText.value.villages.back, to: PATHS.villages };
  return (
    <Place
      title={title}
      back={back}
      picture={<HiddenScene label={title} place={place} owner={ownerLooks(usePlay().career)} />}
    >
      <div class="card">
        <Tale>{sight}</Tale>
      </div>
      {titles.length > 0 && (
        <Panel title={booksText.value.catalogue.foundHere}>
          <div class="stack found-here">
            {titles.map((found) => (
              <Book key={found} title={found} />
            ))}
          </div>
        </Panel>
      )}
      {place === 'bunker' && <Diary />}
      <Panel
        title={homeText.value.spots.keepsakes}
        help={homeText.value.keepsakes.help(TOWN.visitorsPerKeepsake * 100)}
      >
        <KeepsakeItem keepsake={place} here />
      </Panel>
    </Place>
  );
}
