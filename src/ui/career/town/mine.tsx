import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Career } from '../../../sim/career/career.ts';
import { keysOf } from '../../../sim/career/table.ts';
import { crushed, encounterAhead, energyToDig, oddsOf } from '../../../sim/career/town/mine/digging.ts';
import { ENCOUNTERS, HIDDEN_PLACES, MINE_LEVELS, oreAt, SPIRITS } from '../../../sim/career/town/mine/levels.ts';
import { APPROACHES, MINING } from '../../../sim/career/town/mine/mine.ts';
import { homeText } from '../../../text/career/home.ts';
import { mineText as text } from '../../../text/career/mine.ts';
import { townText } from '../../../text/career/town.ts';
import { Live } from '../../parts/live.tsx';
import { Larder } from '../home/store.tsx';
import { counted } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Place, Tale } from '../parts/place.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { MineScene } from '../pictures/outdoors/mine-scene.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';
import { goTo } from '../view-address.ts';
import { backToTown } from './addresses.ts';
import { KeepsakeItem } from './hidden-place.tsx';
import { Machines, Seams, Spirits } from './mine-works.tsx';

function lastDescentIn({ mine: { lastDescent } }: Career): string {
  if (!lastDescent) return '';
  const { level, encounter, ore } = lastDescent;
  if (!ore) return text.encounters[encounter].fails;
  const spirit = keysOf(SPIRITS).find((id) => SPIRITS[id] === level);
  return `${text.passed(level, counted(ore, oreAt(level)))} ${spirit ? text.spirits.met(text.spirits.names[spirit]) : ''}`;
}

function WayDown(): VNode {
  const play = usePlay();
  const { career } = play;
  const { depth, tries, lastDescent } = career.mine;
  const encounter = encounterAhead(career);

  function lookAround(): void {
    const found = keysOf(HIDDEN_PLACES).find((place) => HIDDEN_PLACES[place] === play.career.mine.depth);
    if (!found || !play.career.mine.lastDescent?.ore) return;
    play.say(text.found(text.hidden[found].place));
    goTo('kota', 'temuan', found);
  }

  return (
    <Panel title={text.depth(depth, MINE_LEVELS)}>
      <div class="way-down">
        <Tale>{depth < MINE_LEVELS ? text.encounters[encounter].meets : text.bottom}</Tale>
      </div>
      {depth < MINE_LEVELS &&
        APPROACHES.map((approach) => (
          <Item
            key={approach}
            title={text.encounters[encounter][approach]}
            detail={text.odds(
              oddsOf(career, approach),
              counted(crushed(career, MINING.approaches[approach].ore), oreAt(depth + 1)),
              homeText.craft.kinds[ENCOUNTERS[encounter][approach]],
            )}
          >
            <ActionButton
              look={approach === 'bold' ? 'accent' : 'dark'}
              action={{ type: 'descend', approach }}
              onDone={lookAround}
            >
              {text.try}
            </ActionButton>
          </Item>
        ))}
      <div aria-live="polite">
        {lastDescent && (
          <p key={tries} class={lastDescent.ore ? 'tip achieved' : 'tip'}>
            {lastDescentIn(career)}
          </p>
        )}
      </div>
      <p class="help">
        <Live>{text.help(energyToDig(career))}</Live>
      </p>
    </Panel>
  );
}

export function Mine(): VNode {
  const { career } = usePlay();
  const { depth, machines, spirits } = career.mine;
  const tab = useSignal<keyof typeof text.tabs>('down');
  const title = townText.places.mine.name;
  return (
    <Place
      title={title}
      back={backToTown()}
      picture={
        <MineScene
          label={title}
          depth={depth}
          ore={oreAt(depth + 1)}
          encounter={depth < MINE_LEVELS ? encounterAhead(career) : undefined}
          machines={machines}
          spirits={spirits.map(({ id, styles, level }) => ({ id, styles, working: level !== null }))}
          owner={ownerLooks(career)}
        />
      }
    >
      <Tabs
        label={text.topics}
        names={text.tabs}
        current={tab.value}
        onChoose={(chosen) => {
          tab.value = chosen;
        }}
      />
      {tab.value === 'down' && <WayDown />}
      {tab.value === 'dig' && <Seams />}
      {tab.value === 'spirits' && <Spirits />}
      {tab.value === 'machines' && <Machines />}
      {tab.value === 'finds' && (
        <Panel title={text.tabs.finds}>
          {keysOf(HIDDEN_PLACES).map((keepsake) => (
            <KeepsakeItem key={keepsake} keepsake={keepsake} />
          ))}
        </Panel>
      )}
      <Larder />
    </Place>
  );
}
