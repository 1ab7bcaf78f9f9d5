import './mine.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MineScene } from '../../../art/mine/mine-scene.tsx';
import {
  ENCOUNTERS,
  HIDDEN_PLACES,
  MINE_LEVELS,
  oreAt,
  SEAMS,
  SPIRITS,
} from '../../../sim/career/content/mine-levels.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { APPROACHES, type Approach, type Descent, MINING } from '../../../sim/career/core/mine.ts';
import { crushed, encounterAhead, energyToDig, oddsOf, toolFor } from '../../../sim/career/mine/digging.ts';
import { keysOf } from '../../../sim/table.ts';
import { thingText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { Live } from '../../parts/live.tsx';
import { goTo } from '../addresses.ts';
import { counted, nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Place, Tale } from '../parts/place.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { useReveal } from '../parts/use-reveal.ts';
import { type Play, usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';
import { KeepsakeItem } from '../things/keepsake-item.tsx';
import { Larder } from '../things/store.tsx';
import { backToTown } from './back-to-town.ts';
import { Machines, Seams, Spirits } from './mine-works.tsx';

function inWords({ level, encounter, ore }: Descent): string {
  const text = mineText.value;
  return ore ? text.passed(level, counted(ore, oreAt(level))) : text.encounters[encounter].fails;
}

function prospects(career: Career, approach: Approach): string {
  const text = mineText.value;
  const tool = toolFor(career, approach);
  const ore = counted(crushed(career, MINING.approaches[approach].ore), oreAt(career.mine.depth + 1));
  const kind = homeText.value.craft.kinds[ENCOUNTERS[encounterAhead(career)][approach]];
  return `${text.odds(oddsOf(career, approach), ore)} ${tool ? text.helpedBy(thingText.value.names[tool]) : text.easierWith(kind)}`;
}

/** Meets whoever, or enters whatever, is on the level just reached. */
function lookAround(play: Play): void {
  const text = mineText.value;
  const { depth, lastDescent } = play.career.mine;
  if (!lastDescent?.ore) return;
  const spirit = keysOf(SPIRITS).find((id) => SPIRITS[id] === depth);
  if (spirit) {
    const { names, met, offer, work } = text.spirits;
    const detail = `${met(names[spirit])} ${offer(nameOf(oreAt(depth)))}`;
    play.attempt({ type: 'assignSpirit', spirit, level: depth }, { title: names[spirit], detail, confirm: work });
  }
  const found = keysOf(HIDDEN_PLACES).find((place) => HIDDEN_PLACES[place] === depth);
  if (found) {
    play.say(text.found(text.hidden[found].place));
    goTo('kota', 'temuan', found);
  }
}

function WayDown(): VNode {
  const text = mineText.value;
  const play = usePlay();
  const { career } = play;
  const { depth } = career.mine;
  const words = text.encounters[encounterAhead(career)];
  const title = text.depth(depth, MINE_LEVELS);
  if (depth >= MINE_LEVELS)
    return (
      <Panel title={title}>
        <Tale>{text.bottom}</Tale>
      </Panel>
    );
  return (
    <Panel title={title}>
      <div class="way-down">
        <Tale>{words.meets}</Tale>
      </div>
      {APPROACHES.map((approach) => (
        <Item key={approach} title={words[approach]} detail={prospects(career, approach)}>
          <ActionButton
            look={approach === 'bold' ? 'accent' : 'dark'}
            action={{ type: 'descend', approach }}
            onDone={() => lookAround(play)}
          >
            {text.try}
          </ActionButton>
        </Item>
      ))}
      <p class="help">
        <Live>{text.help(energyToDig(career))}</Live>
      </p>
    </Panel>
  );
}

export function Mine(): VNode {
  const text = mineText.value;
  const { career } = usePlay();
  const { depth, machines, spirits, tries, lastDescent } = career.mine;
  const tab = useSignal<keyof typeof text.tabs | undefined>(undefined);
  const works = useReveal(tab.value);
  const triesOnArrival = useRef(tries).current;
  const title = townText.value.places.mine.name;
  return (
    <Place
      title={title}
      back={backToTown()}
      picture={
        <MineScene
          label={title}
          depth={depth}
          levels={MINE_LEVELS}
          seams={SEAMS}
          ore={oreAt(depth + 1)}
          encounter={depth < MINE_LEVELS ? encounterAhead(career) : undefined}
          machines={machines}
          spirits={spirits.map(({ id, styles, level }) => ({ id, styles, working: level !== null }))}
          owner={ownerLooks(career)}
          outcome={
            lastDescent && tries > triesOnArrival
              ? { tries, words: inWords(lastDescent), passed: lastDescent.ore > 0 }
              : undefined
          }
        />
      }
    >
      <WayDown />
      <div class="stack" ref={works}>
        <Tabs
          label={text.topics}
          names={text.tabs}
          current={tab.value}
          onChoose={(chosen) => {
            tab.value = chosen;
          }}
        />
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
      </div>
      <Larder />
    </Place>
  );
}
