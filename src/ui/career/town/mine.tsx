import { gainsIn } from '../../../sim/career/core/reward.ts';
import { describeGains } from '../gains.ts';
import type { Happened } from '../play.ts';
import './mine.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { cycle } from '../../../art/kit/palette.ts';
import { MineScene } from '../../../art/mine/mine-scene.tsx';
import {
  APPROACHES,
  type Approach,
  ENCOUNTERS,
  ENVELOPES,
  HIDDEN_PLACES,
  MINE_LEVELS,
  oreAt,
  SEAMS,
  SPIRITS,
} from '../../../sim/career/content/mine-levels.ts';
import { MINING } from '../../../sim/career/content/mine-settings.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import type { Descent } from '../../../sim/career/core/mine.ts';
import { crushed, easyLevels, energyToDig, energyToStroll } from '../../../sim/career/mine/digging.ts';
import { encounterAt, oddsOf, toolFor } from '../../../sim/career/mine/odds.ts';
import { keysOf } from '../../../sim/table.ts';
import { thingText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { undergroundText } from '../../../text/bundles/career/underground.ts';
import { Live } from '../../parts/live.tsx';
import { goTo } from '../addresses.ts';
import { ChooseTitle } from '../books/choose-title.tsx';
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
  const encounter = encounterAt(career);
  const tool = toolFor(career, encounter, approach);
  const ore = counted(crushed(career, MINING.ore[approach]), oreAt(career.mine.depth + 1));
  const kind = homeText.value.craft.kinds[ENCOUNTERS[encounter][approach]];
  const weakness = approach === ENCOUNTERS[encounter].weakness ? text.weakness : '';
  return `${weakness} ${text.odds(oddsOf(career, approach), ore)} ${tool ? text.helpedBy(thingText.value.names[tool]) : text.easierWith(kind)}`.trim();
}

/** Meets whoever, or enters whatever, is on the level just reached. */
function lookAround(play: Play, happened: Happened): void {
  const text = mineText.value;
  const { depth, lastDescent } = play.career.mine;
  if (!lastDescent?.ore) return;
  const spirit = keysOf(SPIRITS).find((id) => SPIRITS[id] === depth);
  if (spirit) {
    const { names, met, offer, work } = text.spirits;
    const detail = `${met(names[spirit])} ${offer(nameOf(oreAt(depth)))}`;
    play.attempt({ type: 'assignSpirit', spirit, level: depth }, { title: names[spirit], detail, confirm: work });
  }
  const part = ENVELOPES.indexOf(depth);
  if (part >= 0) {
    const { name, parts, pinnedUp } = undergroundText.value.envelopes;
    const gains = pinnedUp(describeGains(...gainsIn(happened).filter(({ loyalReaders }) => loyalReaders)));
    play.ask({ title: name(part + 1), detail: cycle(parts, part), gains, confirm: questText.value.onward, told: true });
  }
  const found = keysOf(HIDDEN_PLACES).find((place) => HIDDEN_PLACES[place] === depth);
  if (found) {
    const titles = describeGains(...gainsIn(happened).filter((gains) => gains.titles));
    play.say(`${text.found(text.hidden[found].place)} ${titles}`.trim());
    goTo('kota', 'temuan', found);
  }
}

function WayDown(): VNode {
  const text = mineText.value;
  const play = usePlay();
  const { career } = play;
  const { depth } = career.mine;
  const title = text.depth(depth, MINE_LEVELS);
  if (depth >= MINE_LEVELS)
    return (
      <Panel title={title}>
        <Tale>{text.bottom}</Tale>
      </Panel>
    );
  const encounter = encounterAt(career);
  const words = text.encounters[encounter];
  const easy = easyLevels(career);
  const onDone = (happened: Happened): void => lookAround(play, happened);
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
            onDone={onDone}
          >
            {text.try}
          </ActionButton>
        </Item>
      ))}
      {easy > 1 && (
        <Item title={text.stroll.title(easy)} detail={text.stroll.detail(energyToStroll(career))}>
          <ActionButton look="green" action={{ type: 'stroll' }} onDone={onDone}>
            {text.stroll.button}
          </ActionButton>
        </Item>
      )}
      <Item title={text.readAloud.title} detail={`${words.book} ${text.readAloud.help}`}>
        <ChooseTitle
          heading={text.readAloud.title}
          help={`${words.meets} ${words.book}`}
          titles={career.books.table}
          actionFor={(chosen) => ({ type: 'readAloud', title: chosen })}
          onDone={onDone}
        >
          {text.readAloud.button}
        </ChooseTitle>
      </Item>
      <p class="help">
        <Live>{text.help(energyToDig(career))}</Live>
      </p>
    </Panel>
  );
}

function Finds(): VNode {
  const text = undergroundText.value.envelopes;
  const { depth } = usePlay().career.mine;
  const found = ENVELOPES.filter((level) => level <= depth);
  const next = ENVELOPES[found.length];
  return (
    <>
      <Panel title={mineText.value.tabs.finds}>
        {keysOf(HIDDEN_PLACES).map((keepsake) => (
          <KeepsakeItem key={keepsake} keepsake={keepsake} />
        ))}
      </Panel>
      <Panel title={text.title} help={text.help}>
        {text.parts.slice(0, found.length).map((part) => (
          <Tale key={part}>{part}</Tale>
        ))}
        {next && <p class="tip">{text.next(next)}</p>}
      </Panel>
    </>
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
      look="mine"
      title={title}
      back={backToTown()}
      picture={
        <MineScene
          label={title}
          depth={depth}
          levels={MINE_LEVELS}
          seams={SEAMS}
          ore={oreAt(depth + 1)}
          encounter={depth < MINE_LEVELS ? encounterAt(career) : undefined}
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
        {tab.value === 'finds' && <Finds />}
      </div>
      <Larder />
    </Place>
  );
}
