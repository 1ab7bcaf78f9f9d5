import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Portrait } from '../../../art/people/figure.tsx';
import { FindPicture } from '../../../art/things/second-hand-box.tsx';
import { VILLAGER_LOOKS } from '../../../art/town/villages/villagers.ts';
import { guestBook } from '../../../sim/career/books/guest-book.ts';
import { FIND_IDS } from '../../../sim/career/content/finds.ts';
import { HOME } from '../../../sim/career/content/home-settings.ts';
import { KEEPSAKES, type Keepsake } from '../../../sim/career/content/keepsakes.ts';
import { TOWN } from '../../../sim/career/content/town-settings.ts';
import { VILLAGER_IDS } from '../../../sim/career/content/villagers.ts';
import { thingsIn } from '../../../sim/career/core/inventory.ts';
import { isStowable, moodFromChest, noteAmong } from '../../../sim/career/home/chest.ts';
import { deliveredTo } from '../../../sim/career/villages/parcels.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { townNewsText } from '../../../text/bundles/career/common.ts';
import { anaText, boxText } from '../../../text/bundles/career/finds.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { villagerText } from '../../../text/bundles/career/villagers.ts';
import { Live } from '../../parts/live.tsx';
import { GuestNote } from '../books/notes.tsx';
import { nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { SmallPrint } from '../parts/drawers.tsx';
import { Item } from '../parts/item.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { usePlay } from '../play.ts';
import { KeepsakeItem } from '../things/keepsake-item.tsx';
import { PictureOf } from '../things/picture-of.tsx';
import { ReservedThing } from '../things/reserved.tsx';

function Keepsakes(): VNode {
  const { keepsakes } = usePlay().career.home;
  const isFound = (keepsake: Keepsake): boolean => keepsakes.includes(keepsake);
  return (
    <>
      {[...KEEPSAKES.filter(isFound), ...KEEPSAKES.filter((keepsake) => !isFound(keepsake))].map((keepsake) => (
        <KeepsakeItem key={keepsake} keepsake={keepsake} />
      ))}
    </>
  );
}

function Letters(): VNode {
  const text = homeText.value.chest;
  const { career } = usePlay();
  const { notes } = career.home.chest;
  const { letter } = anaText.value;
  const { opening } = booksText.value.greeting;
  const loose = guestBook(career).filter((note) => !noteAmong(notes, note));
  return (
    <>
      <Item title={booksText.value.evening.ana} detail={career.books.since > 1 ? letter.body : opening[0]} />
      {VILLAGER_IDS.flatMap((id) =>
        villagerText.value[id].letters
          .slice(0, deliveredTo(career, id).length)
          .map((words) => (
            <Item
              key={words}
              title={townNewsText.value.villagers[id]}
              detail={words}
              picture={<Portrait looks={VILLAGER_LOOKS[id]} mood="glad" size={48} />}
            />
          )),
      )}
      {loose.length > 0 && <p class="tip">{text.notes}</p>}
      {[...notes, ...loose]
        .sort((a, b) => b.day - a.day || (a.ask < b.ask ? -1 : 1))
        .map((note) => {
          const { ask, day } = note;
          const stowed = loose.includes(note);
          return (
            <div key={`${ask} ${day}`} class="item">
              <div class="item-about">
                <GuestNote note={note} />
              </div>
              <div class="item-actions">
                <ActionButton look={stowed ? 'dark' : 'ghost'} action={{ type: 'stowNote', ask, day, stowed }}>
                  <Live>{stowed ? text.stow : text.takeOut}</Live>
                </ActionButton>
              </div>
            </div>
          );
        })}
    </>
  );
}

function Finds(): VNode {
  const { finds } = usePlay().career.home.chest;
  return (
    <>
      <p class="tip">{homeText.value.chest.found(finds.length, FIND_IDS.length)}</p>
      {finds.map((find) => (
        <Item
          key={find}
          title={boxText.value.finds[find].name}
          detail={boxText.value.finds[find].detail}
          picture={<FindPicture />}
        />
      ))}
    </>
  );
}

function Rarities(): VNode {
  const text = homeText.value.chest;
  const { store, chest } = usePlay().career.home;
  return (
    <>
      <p class="tip">{text.noThings}</p>
      {thingsIn({ ...store, ...chest.things })
        .filter(isStowable)
        .map((thing) => (
          <Item
            key={thing}
            title={nameOf(thing)}
            detail={text.held(chest.things[thing] ?? 0, store[thing] ?? 0)}
            picture={<PictureOf thing={thing} />}
            below={<ReservedThing thing={thing} />}
          >
            {store[thing] && <ActionButton action={{ type: 'stow', thing, stowed: true }}>{text.stow}</ActionButton>}
            {chest.things[thing] && (
              <ActionButton look="ghost" action={{ type: 'stow', thing, stowed: false }}>
                {text.takeOut}
              </ActionButton>
            )}
          </Item>
        ))}
    </>
  );
}

const TRAYS = { keepsakes: Keepsakes, letters: Letters, finds: Finds, things: Rarities };

export function Chest(): VNode {
  const { chest: text, keepsakes } = homeText.value;
  const [tray, setTray] = useState<keyof typeof TRAYS>('keepsakes');
  const Tray = TRAYS[tray];
  return (
    <>
      <Tabs label={text.title} names={text.tabs} current={tray} onChoose={(to) => setTray(to)} />
      <Tray />
      <SmallPrint
        lines={[
          text.help(HOME.chest.thingsPerMood, HOME.chest.mostMood, moodFromChest(usePlay().career)),
          keepsakes.help(TOWN.visitorsPerKeepsake * 100),
        ]}
      />
    </>
  );
}
