import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { cycle } from '../../../art/kit/palette.ts';
import { PlaceScene } from '../../../art/town/keepers/place-scene.tsx';
import { LAST_QUEST, MARKET_QUESTS } from '../../../sim/career/content/quests.ts';
import { HOUSING } from '../../../sim/career/content/town-settings.ts';
import { unlessLargeTable, unlessMine } from '../../../sim/career/core/access.ts';
import { marketsHeld, stepToNextMarket } from '../../../sim/career/town/houses.ts';
import { keysOf } from '../../../sim/table.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { Button } from '../../parts/button.tsx';
import { goTo, PATHS } from '../addresses.ts';
import { QuestsAt } from '../goals/journal.tsx';
import { describeLack } from '../names.ts';
import { Item, Panel } from '../parts/item.tsx';
import { Place, Speech } from '../parts/place.tsx';
import { usePlay } from '../play.ts';
import { type KeptPlace, keeperLooks, ownerLooks, skyOver } from '../staging.ts';
import { backToTown } from './back-to-town.ts';
import { outAndAbout } from './whereabouts.ts';

/** A place in town with someone in it to talk to. */
export function Kept({ place, children }: { place: KeptPlace; children?: ComponentChildren }): VNode {
  const text = townText.value;
  const { career } = usePlay();
  const { name, lines } = text.keepers[place];
  const looks = keeperLooks(place);
  const line = useSignal(career.day);
  return (
    <Place
      title={text.places[place].name}
      back={backToTown()}
      picture={
        <PlaceScene
          label={text.places[place].name}
          place={place}
          {...skyOver(career)}
          keeper={looks}
          visitor={ownerLooks(career)}
          crowd={place === 'market' ? outAndAbout(career) : []}
          stalls={marketsHeld(career)}
          talk={{ label: text.talkTo(name), whyNot: undefined, onTap: () => line.value++ }}
        />
      }
    >
      <Speech looks={looks} name={name}>
        {cycle(lines, line.value)}
      </Speech>
      {place !== 'lawyer' && <QuestsAt place={place} />}
      {children}
    </Place>
  );
}

export function GonosHut(): VNode {
  const text = townText.value;
  const { career } = usePlay();
  const shut = { villages: unlessLargeTable(career), mine: unlessMine(career) };
  return (
    <Kept place="gono">
      <Panel title={text.gono.title}>
        {keysOf(shut).map((place) => {
          const lack = shut[place];
          return (
            <Item
              key={place}
              title={text.places[place].name}
              detail={`${text.gono[place]} ${lack ? describeLack(lack) : ''}`}
            >
              {!lack && <Button onClick={() => goTo(...PATHS[place])}>{text.villages.choose}</Button>}
            </Item>
          );
        })}
      </Panel>
    </Kept>
  );
}

export function Market(): VNode {
  const text = townText.value;
  const { career } = usePlay();
  const step = stepToNextMarket(career);
  return (
    <Kept place="market">
      <Panel
        title={text.market.title}
        help={text.market.help(marketsHeld(career), MARKET_QUESTS.length, HOUSING.roomPerMarket)}
      >
        {step && !MARKET_QUESTS.includes(step) && (
          <p class="tip">{text.market.waitsFor(questText.value.quests[step].title)}</p>
        )}
        {career.goals.quests.includes(LAST_QUEST) && (
          <Button onClick={() => goTo('kota', 'tamat')}>{text.market.seeEnding}</Button>
        )}
      </Panel>
    </Kept>
  );
}
