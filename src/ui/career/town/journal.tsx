import type { VNode } from 'preact';
import { countOf, listed } from '../../../sim/career/home/things.ts';
import { isMet, progressTo } from '../../../sim/career/measures.ts';
import { keysOf } from '../../../sim/career/table.ts';
import { LAST_QUEST, QUESTS, type QuestId, type QuestPlace } from '../../../sim/career/town/quest-list.ts';
import { journalOf, openQuests } from '../../../sim/career/town/quests.ts';
import { decimal } from '../../../text/career/amounts.ts';
import { goalText } from '../../../text/career/goals.ts';
import { questText as text } from '../../../text/career/quests.ts';
import { townText } from '../../../text/career/town.ts';
import { Button } from '../../parts/button.tsx';
import { NextAchievement } from '../growth/achievements.tsx';
import { counted } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { goTo } from '../view-address.ts';
import { PATHS } from './addresses.ts';

function Steps({ id }: { id: QuestId }): VNode {
  const { career } = usePlay();
  const { goals, needs = {} } = QUESTS[id];
  const steps = [
    ...goals.map((goal) => ({
      met: isMet(career, goal),
      words: `${goalText[goal.of](goal.goal)} (${decimal(Math.floor(progressTo(career, goal) * 10) / 10)}/${decimal(goal.goal)})`,
    })),
    ...listed(needs).map(([need, count]) => {
      const held = countOf(career.home.store, need);
      return { met: held >= count, words: text.bring(counted(count, need), held) };
    }),
  ];
  return (
    <ul class="steps">
      {steps.map(({ met, words }) => (
        <li key={words} class={met ? 'met' : undefined}>
          {words}
        </li>
      ))}
    </ul>
  );
}

function QuestItem({ id, here }: { id: QuestId; here: QuestPlace | undefined }): VNode {
  const play = usePlay();
  const { title, ask, done } = text.quests[id];
  const { at, reward } = QUESTS[id];
  const action = { type: 'finishQuest', quest: id } as const;
  const ready = !play.whyNot(action);

  function celebrate(): void {
    const rewards = keysOf(text.rewards).flatMap((kind) => (reward[kind] ? [text.rewards[kind](reward[kind])] : []));
    if (id === LAST_QUEST) goTo('kota', 'tamat');
    else play.ask({ title, detail: `${done} (${rewards.join(', ')})`, confirm: text.onward, told: true });
  }

  return (
    <Item
      title={title}
      detail={ready && at !== here ? text.ready(townText.places[at].name) : ask}
      below={<Steps id={id} />}
    >
      {ready && at === here && (
        <ActionButton look="green" action={action} onDone={celebrate}>
          {text.finish}
        </ActionButton>
      )}
      {ready && at !== here && (
        <Button look="green" onClick={() => goTo(...PATHS[at])}>
          {text.go}
        </Button>
      )}
    </Item>
  );
}

export function Journal({ here }: { here?: QuestPlace }): VNode {
  const quests = journalOf(usePlay().career);
  return (
    <Panel title={text.journal} help={quests.length ? undefined : text.allDone}>
      {quests.length ? quests.map((id) => <QuestItem key={id} id={id} here={here} />) : <NextAchievement />}
    </Panel>
  );
}

export function QuestsAt({ place }: { place: QuestPlace }): VNode | null {
  const quests = openQuests(usePlay().career).filter((id) => QUESTS[id].at === place);
  if (!quests.length) return null;
  return (
    <Panel title={text.here}>
      {quests.map((id) => (
        <QuestItem key={id} id={id} here={place} />
      ))}
    </Panel>
  );
}
