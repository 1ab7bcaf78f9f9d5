import type { VNode } from 'preact';
import { cycle } from '../../../art/kit/palette.ts';
import {
  APPROACHES,
  type Approach,
  ENCOUNTERS,
  ENVELOPES,
  HIDDEN_PLACES,
  MINE_LEVELS,
  oreAt,
  SPIRITS,
} from '../../../sim/career/content/mine-levels.ts';
import { MINING } from '../../../sim/career/content/mine-settings.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { gainsIn } from '../../../sim/career/core/reward.ts';
import { crushed, easyLevels, energyToDig, energyToStroll } from '../../../sim/career/mine/digging.ts';
import { encounterAt, oddsOf, toolFor } from '../../../sim/career/mine/odds.ts';
import { keysOf } from '../../../sim/table.ts';
import { thingText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { undergroundText } from '../../../text/bundles/career/underground.ts';
import { goTo } from '../addresses.ts';
import { ChooseTitle } from '../books/choose-title.tsx';
import { describeGains } from '../gains.ts';
import { counted, nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { SmallPrint } from '../parts/drawers.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Tale } from '../parts/place.tsx';
import type { Happened } from '../play.ts';
import { type Play, usePlay } from '../play.ts';

/** The odds, in percent, from which each better hunch is given. */
const HUNCHES_FROM = [40, 60, 85];

/** In a miner's words. The figures are in the small print. */
function prospects(career: Career, approach: Approach): string {
  const text = mineText.value;
  const ore = counted(crushed(career, MINING.ore[approach]), oreAt(career.mine.depth + 1));
  const weakness = approach === ENCOUNTERS[encounterAt(career)].weakness ? text.weakness : '';
  const hunch = text.hunches[HUNCHES_FROM.filter((odds) => oddsOf(career, approach) >= odds).length];
  return `${weakness} ${hunch} ${text.brings(ore)}`.trim();
}

function reckoning(career: Career, approach: Approach): string {
  const text = mineText.value;
  const encounter = encounterAt(career);
  const tool = toolFor(career, encounter, approach);
  const kind = homeText.value.craft.kinds[ENCOUNTERS[encounter][approach]];
  const help = tool ? text.helpedBy(thingText.value.names[tool]) : text.easierWith(kind);
  return `${text.odds(text.encounters[encounter][approach], oddsOf(career, approach))} ${help}`;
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

export function WayDown(): VNode {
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
      <div class="read-aloud">
        <Item title={text.readAloud.title} detail={words.book}>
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
      </div>
      {APPROACHES.map((approach) => (
        <Item key={approach} title={words[approach]} detail={prospects(career, approach)}>
          <ActionButton look="ghost" action={{ type: 'descend', approach }} onDone={onDone}>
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
      <SmallPrint
        lines={[
          text.readAloud.help,
          ...APPROACHES.map((approach) => reckoning(career, approach)),
          text.help(energyToDig(career)),
        ]}
      />
    </Panel>
  );
}
